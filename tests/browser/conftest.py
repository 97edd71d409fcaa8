"""Fixtures for tests that use calculators."""

import pytest
from browsing import watched
from forms import COUNT_QUESTIONS


@pytest.fixture(scope="module")
def regular(browser):
    """A reader who keeps coming back, so that Python starts quickly from its snapshot."""
    permissions = ["clipboard-read", "clipboard-write"]
    with watched(browser.new_context(permissions=permissions, reduced_motion="reduce")) as context:
        context.add_init_script(COUNT_QUESTIONS)
        yield context


@pytest.fixture
def new_tab(regular, site_url):
    """`new_tab()` is another tab of that reader's, who has saved nothing when the test begins."""
    with regular.new_page() as page:
        page.goto(f"{site_url}assets/rulewright/notices.txt")
        page.evaluate("localStorage.clear()")
    yield regular.new_page
    for page in regular.pages:
        page.close()


@pytest.fixture
def tab(new_tab):
    return new_tab()
