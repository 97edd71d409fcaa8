"""Fixtures for tests of the built site."""

import contextlib
import gc
import os
from pathlib import Path

import pytest
from browsing import PATIENCE_MS, launch_options, watched
from filelock import FileLock
from hosting import Host
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright
from projects import CHECKOUT, build_site, write_project
from released.rules import released_site

expect.set_options(timeout=PATIENCE_MS)
# A worker holds every test and several games, and would spend much of its time looking through them.
gc.set_threshold(100_000)

# The same examples on every run, and no clock. `--hypothesis-profile explore` tries new ones.
settings.register_profile(
    "explore", derandomize=False, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("repeat", settings.get_profile("explore"), derandomize=True, database=None)
settings.load_profile("repeat")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)` is a folder that `make(folder)` fills once in a run, whichever worker asks first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def folder_made_once(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                make(folder)
                done.touch()
        return folder

    return folder_made_once


@pytest.fixture(scope="module")
def built_site(once, request):
    """The site, not to be changed. RULEWRIGHT_TEST_SITE names one that is already built."""
    if ready := os.environ.get("RULEWRIGHT_TEST_SITE"):
        return Path(ready)
    if request.node.get_closest_marker("released_rules"):
        return released_site(once)
    return once("site", lambda site: build_site(CHECKOUT, site))


@pytest.fixture(scope="module")
def site_url(built_site):
    with Host(built_site) as host:
        yield host.url


@pytest.fixture
def host():
    """`host(folder)` serves a folder until the test ends."""
    with contextlib.ExitStack() as hosts:
        yield lambda folder: hosts.enter_context(Host(folder))


@pytest.fixture
def serve_rules(tmp_path, host):
    """`serve_rules({"game/game.yaml": text, ...})` builds and serves those rules, giving the URL."""
    return lambda rules: host(build_site(write_project(tmp_path / "project", rules), tmp_path / "site")).url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**launch_options()) as browser:
        yield browser


@pytest.fixture
def new_page(browser, host):
    """`new_page(**options)` is a page of a reader who has never visited; options are Playwright's.

    It asks for `host` so that pages close before their servers do, and so miss no script that is on its way.
    """
    with contextlib.ExitStack() as contexts:
        yield lambda **options: contexts.enter_context(watched(browser.new_context(**options))).new_page()


@pytest.fixture
def page(new_page):
    return new_page()
