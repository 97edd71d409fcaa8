import gzip

import pytest
from playwright.sync_api import expect
from sample_game import sample_site

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture
def site(host, once):
    return host(sample_site(once))


def test_pages_change_without_a_reload_and_python_starts_once(page, site):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(site.url)
    page.evaluate("window.firstLoad = true")
    page.get_by_role("link", name="Double").click()
    expect(page.locator("[data-calculator='tiny/double'][data-live]")).to_be_visible()
    page.get_by_role("banner").get_by_role("link", name="Rulewright").click()
    page.get_by_role("link", name="Guard calculator").click()
    page.get_by_role("link", name="Open in calculator").click()
    expect(page.locator("[name=nerve]")).to_have_value("4")
    expect(page.locator("[data-value=guard]").first).to_contain_text("12")
    expect(page).to_have_title("Guard calculator · Moss · Rulewright")
    assert page.evaluate("window.firstLoad")
    assert len(workers) == 1


def test_back_returns_to_the_same_place(new_page, site):
    page = new_page(**PHONE)
    page.goto(f"{site.url}moss/trades/warden/")
    page.get_by_role("link", name="Guard", exact=True).click()
    expect(page.locator("h2#guard")).to_be_focused()
    page.get_by_role("button", name="On this page").click()
    page.get_by_role("navigation", name="On this page").get_by_role("link", name="Falling").click()
    expect(page.locator("#falling")).to_be_in_viewport()
    page.get_by_role("link", name="Swimming").click()
    expect(page.locator("h1")).to_have_text("Gaps")
    page.go_back()
    expect(page.locator("#falling")).to_be_in_viewport()


def test_the_menu_works_by_keyboard_on_a_narrow_screen(new_page, site):
    page = new_page(**PHONE)
    page.goto(f"{site.url}moss/")
    menu = page.get_by_role("navigation", name="Site")
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("button", name="Close")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(site.url)
    expect(menu).to_be_hidden()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("moss/rules/brawls/#parry", "moss/rules/fights/#parry"),
        ("moss/jobs/?knacks=brew", "moss/trades/?knacks=brew"),
        ("moss/jobs/ranger/", "moss/trades/warden/"),
        ("moss/calculators/parry/", "moss/calculators/guard/"),
        ("moss/knacks/#scramble", "moss/knacks/#scramble"),
    ],
)
def test_former_addresses_still_work(page, site, old, new):
    page.goto(site.url + old)
    expect(page).to_have_url(site.url + new)
    expect(page.locator(":target" if "#" in new else "h1")).to_be_attached()


def test_a_page_without_a_calculator_is_light(page, site):
    page.goto(f"{site.url}moss/trades/", wait_until="networkidle")
    code = [address for address, _ in site.requests if address.endswith((".js", ".css"))]
    assert "assets/rulewright/main.js" in code
    assert sum(len(gzip.compress((site.folder / address).read_bytes())) for address in code) <= 60_000
    assert not [address for address, _ in site.requests if "python" in address or "api/" in address]
    assert not page.workers
