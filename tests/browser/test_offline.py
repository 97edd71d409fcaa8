"""Installing the site, saving it, and using it with the server gone."""

import re
import sys

import pytest
from browsing import accessibility_faults, launch_options, save_for_offline, wait_until, watched
from playwright.sync_api import expect
from projects import RULEWRIGHT, run
from rulebooks import rulebook
from two_deploys import doubling_site

VISIT = "async ([root, to]) => (await import(`${root}assets/rulewright/navigation.js`)).visit(to)"
FETCH_ALL = """(addresses) => Promise.all(
    addresses.map((address) => fetch(address).then(({ ok }) => (ok ? [] : address), () => address))
).then((failed) => failed.flat())"""


@pytest.fixture
def start_browser(playwright, tmp_path):
    """Each start has the same profile, as after closing the browser and opening it again."""
    return lambda: watched(
        playwright.chromium.launch_persistent_context(tmp_path / "profile", **launch_options())
    )


def test_all_of_the_site_works_with_the_server_stopped_and_the_browser_restarted(
    built_site, host, start_browser
):
    server = host(built_site)
    with start_browser() as browser:
        page = browser.new_page()
        page.goto(server.url)
        assert browser.new_cdp_session(page).send("Page.getInstallabilityErrors") == {
            "installabilityErrors": []
        }
        save_for_offline(page)
        # Or the HTTP cache could stand in for the saved copy.
        browser.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()

    with start_browser() as browser:
        page = browser.new_page()
        page.goto(server.url)
        expect(page.locator("[data-offline]")).to_contain_text("Saved")
        pages = [
            f"./{path.parent.relative_to(built_site).as_posix()}/" for path in built_site.rglob("index.html")
        ]
        assert page.evaluate(FETCH_ALL, [*pages, "no/such/page/"]) == ["no/such/page/"]

        listed = next(built_site.glob("*/*.csv"))
        page.goto(f"{server.url}{listed.parent.name}/{listed.stem}/")
        with page.expect_download() as download:
            page.get_by_text("Download as CSV").click()
        assert download.value.path().read_bytes() == listed.read_bytes()
        assert page.goto(f"{server.url}no/such/page/").status == 404
        expect(page.get_by_role("link", name="home page")).to_have_attribute("href", server.url)
        page.goto(server.url)

        page.keyboard.press("/")
        skill = rulebook("star-frontiers").name("skills/hotshotting")
        page.keyboard.type(skill)
        expect(page.get_by_role("option").first).to_contain_text(skill)
        page.keyboard.press("Enter")
        page.wait_for_url(re.compile("star-frontiers/"))

        page.goto(f"{server.url}stars/calculators/check?from=bookmark")
        page.locator("[data-live] [name=attribute]").fill("7")
        page.locator("[name=skill]").fill("2")
        expect(page.locator("[data-value=bonus]").first).to_contain_text("9")
        for calculator in built_site.glob("*/calculators/*/index.html"):
            address = server.url + calculator.parent.relative_to(built_site).as_posix() + "/"
            name = f"{calculator.parents[2].name}/{calculator.parent.name}"
            if f'data-calculator="{name}"' in calculator.read_text(encoding="utf-8"):
                page.evaluate(VISIT, [server.url, address])
                expect(page.locator(f'[data-calculator="{name}"][data-live]')).to_be_visible()


def test_the_panel_gives_the_size_and_the_progress(once, host, page):
    site = doubling_site(once)
    page.goto(host(site).url)
    offered = float(
        re.search(r"([\d.]+) MB", page.get_by_role("button", name="Save for offline").inner_text())[1]
    )
    assert accessibility_faults(page, "[data-offline]") == []
    page.locator("[data-offline] progress").evaluate("""(bar) => {
        window.shown = [];
        new MutationObserver(() => bar.hidden || shown.push(bar.position)).observe(bar, { attributes: true });
    }""")

    save_for_offline(page)

    stored = page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const bodies = await Promise.all((await cache.matchAll()).map((response) => response.blob()));
        return bodies.reduce((total, { size }) => total + size, 0);
    }""")
    assert offered == pytest.approx(stored / 1e6, abs=0.1)
    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert any(0 < fraction < 1 for fraction in shown)
    assert shown[-1] == 1


def test_a_broken_download_saves_nothing_and_can_be_tried_again(once, host, page):
    server = host(doubling_site(once))
    page.goto(server.url)
    server.broken.add("joust/calculators/throw/")

    page.get_by_role("button", name="Save for offline").click()

    expect(page.locator("[data-offline]")).to_contain_text("did not finish")
    assert page.evaluate("caches.keys()") == []
    server.broken.clear()
    save_for_offline(page)


def test_removing_the_copy_leaves_nothing_behind(once, host, page):
    page.goto(host(doubling_site(once)).url)
    save_for_offline(page)

    page.get_by_role("button", name="Remove offline copy").click()

    expect(page.get_by_role("button", name="Save for offline")).to_be_focused()
    assert page.evaluate("caches.keys()") == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_an_export_can_be_saved_too(once, host, page, tmp_path):
    run(RULEWRIGHT, "export", tmp_path / "export", folder=doubling_site(once).parent)
    run(sys.executable, "-m", "mkdocs", "build", folder=tmp_path / "export")
    server = host(tmp_path / "export" / "site")
    page.goto(server.url)
    save_for_offline(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))

    page.goto(f"{server.url}duel/calculators/throw/")
    page.locator("[data-live] [name=might]").fill("7")

    expect(page.locator("[data-value=power]").first).to_contain_text("14")
    assert [url for url in failed if url.endswith((".js", ".css"))] == []


@pytest.mark.parametrize("reloads", [False, True])
def test_saving_goes_on_when_the_reader_leaves_the_home_page_and_comes_back(once, host, page, reloads):
    url = host(doubling_site(once)).url
    page.goto(url)
    slow, held = "**/api/joust.json", []
    page.route(slow, lambda route: held.append(route))
    with page.expect_request(slow):
        page.get_by_role("button", name="Save for offline").click()

    for address in (f"{url}duel/", url):
        page.goto(address) if reloads else page.evaluate(VISIT, [url, address])

    expect(page.locator("[data-offline=saving]")).to_contain_text(re.compile(r"MB of [\d.]+ MB"))
    wait_until(page, lambda: len(held) == 1 + reloads)
    held[-1].continue_()
    expect(page.locator("[data-offline=saved]")).to_contain_text("Saved")
