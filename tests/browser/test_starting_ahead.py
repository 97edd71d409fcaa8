"""Python starts ahead on a front page, and for nobody who would mind."""

import re

import pytest
from browsing import on_link, wait_until
from hosting import Link
from playwright.sync_api import expect
from two_deploys import doubling_site

FAST = {"saveData": False, "effectiveType": "4g"}


@pytest.fixture
def server(once, host):
    return host(doubling_site(once))


def python_files(server):
    return [address for address, _ in server.requests if "python/" in address]


@pytest.mark.parametrize("address", ["", "duel/"])
def test_a_front_page_starts_the_python_that_a_calculator_then_uses(address, page, server):
    on_link(page, FAST)
    page.goto(server.url + address)
    wait_until(page, lambda: any(name.endswith(".wasm") for name in python_files(server)))
    page.locator("main a[href$='calculators/throw/']:visible").first.click()
    expect(page.locator("[data-live]")).to_be_attached()
    assert len(page.workers) == 1
    assert len(python_files(server)) == len(set(python_files(server)))


@pytest.mark.parametrize(
    ("address", "link"),
    [("", FAST | {"saveData": True}), ("", FAST | {"effectiveType": "3g"}), ("duel/credits/", FAST)],
)
def test_nothing_is_fetched_ahead(address, link, page, server):
    on_link(page, link)
    page.clock.install()
    assert page.goto(server.url + address, wait_until="networkidle").ok
    page.clock.run_for(60_000)
    page.wait_for_timeout(500)
    assert page.workers == python_files(server) == []


def test_a_calculators_page_asks_at_once_for_all_of_the_worker(server):
    """Otherwise the download of Python waits for a round trip at each level of imports."""
    html = (server.folder / "duel/calculators/throw/index.html").read_text(encoding="utf-8")
    scripts = server.folder / "assets/rulewright"
    preloaded = {(scripts / it).resolve() for it in re.findall(r'preload" href=".*?/rulewright/(.+?)"', html)}
    assert (scripts / "runtime/worker.js").resolve() in preloaded
    for script in preloaded:
        imports = re.findall(r'^import .*"(\..+)"', script.read_text(encoding="utf-8"), re.MULTILINE)
        assert {(script.parent / it).resolve() for it in imports} <= preloaded


def test_a_reader_who_waits_sees_how_much_has_arrived(page, server):
    server.link = Link(bytes_a_second=3e6, delay=0)
    page.goto(server.url + "duel/calculators/throw/", wait_until="domcontentloaded")
    page.get_by_role("spinbutton").first.fill("3")
    bar = page.get_by_role("progressbar", name="Download")
    wait_until(page, lambda: 0 < bar.evaluate("it => it.value") < 1)
    expect(page.locator(".rw-progress")).to_contain_text(re.compile(r"Downloading the calculator: \d+%"))
    expect(page.locator("[data-live]")).to_be_attached()
    expect(bar).to_have_count(0)


@pytest.mark.parametrize("lost", ["runtime/client.js", "calculator/session.js"])
def test_a_script_that_failed_to_come_ahead_does_not_stop_a_calculator(lost, page, server):
    on_link(page, FAST)
    server.broken.add(lost)
    with page.expect_console_message(lambda message: message.type == "warning"):
        page.goto(server.url)
    server.broken.clear()
    page.locator("main a[href$='calculators/throw/']:visible").first.click()
    expect(page.locator("[data-calculator][data-live]")).to_be_attached()
