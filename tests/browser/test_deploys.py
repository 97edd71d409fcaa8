"""An edit to the rules is deployed under an open page. The host lets everything be cached for ten minutes."""

import socket
import subprocess
from urllib.parse import urlsplit

import pytest
from browsing import accessibility_faults, ask, save_for_offline, wait_until
from hosting import Host
from playwright.sync_api import Error, expect
from projects import RULEWRIGHT, write_project
from two_deploys import doubling_site, power_request, rules, tripling_site


@pytest.fixture
def server(once, host):
    return host(doubling_site(once))


@pytest.fixture
def deploy(once, server):
    site = tripling_site(once)
    return lambda: setattr(server, "folder", site)


def return_to_tab(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def power(page):
    return page.locator("[data-live] [data-value=power]").first


def accept_reload(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()


@pytest.mark.parametrize("saved", [False, True], ids=["online", "saved for offline"])
def test_a_deploy_is_offered_as_a_reload_and_the_character_survives(page, server, deploy, saved):
    page.goto(server.url)
    if saved:
        save_for_offline(page)
    page.goto(f"{server.url}duel/calculators/hero/")
    page.locator("[data-live] [name=might]").fill("7")
    expect(power(page)).to_contain_text("14")
    expect(page.locator("[data-update]")).to_have_count(0)

    deploy()
    return_to_tab(page)

    expect(page.locator("[data-update]")).to_contain_text("updated")
    assert accessibility_faults(page, "[data-update]") == []
    page.locator("[name=might]").fill("8")
    expect(power(page)).to_contain_text("16")

    accept_reload(page)

    expect(power(page)).to_contain_text("24")
    expect(page.locator("[data-update]")).to_have_count(0)
    if saved:
        assert len([name for name in page.evaluate("caches.keys()") if " copy " in name]) == 1
        server.stop()
    # From storage, with no answers in the address.
    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}duel/calculators/hero/")
    expect(power(other_tab)).to_contain_text("24")


def test_a_running_engine_refuses_the_rules_of_another_release(page, server, deploy):
    page.goto(server.url)
    assert ask(page, server.url, "duel", power_request("duel"))["values"]["power"] == 10
    deploy()

    with pytest.raises(Error):
        ask(page, server.url, "joust", power_request("joust"))

    expect(page.locator("[data-update]")).to_be_visible()
    # The next start takes engine and rules from the new release, though the old rules are in the HTTP cache.
    assert ask(page, server.url, "duel", power_request("duel"))["values"]["power"] == 15


def test_moving_to_a_page_of_a_new_release_leaves_the_old_engine_behind(page, server, deploy):
    page.goto(f"{server.url}duel/calculators/throw/")
    expect(power(page)).to_contain_text("10")
    deploy()

    with page.expect_event("load"):
        page.get_by_role("link", name="Hero").locator("visible=true").first.click()

    expect(power(page)).to_contain_text("15")


def test_a_saved_copy_stays_whole_until_its_update_is(page, server, deploy):
    page.goto(server.url)
    save_for_offline(page)
    deploy()
    server.broken.add("joust/calculators/hero/")
    return_to_tab(page)

    page.get_by_role("button", name="Reload").click()

    expect(page.locator("[data-update]")).to_contain_text("still works")
    page.goto(f"{server.url}joust/calculators/throw/")
    expect(power(page)).to_contain_text("10")


def test_serve_shows_no_cached_page_even_on_the_port_of_a_saved_site(once, page, tmp_path):
    with Host(doubling_site(once), sub_path="/") as earlier:
        page.goto(earlier.url)
        save_for_offline(page)
    port = urlsplit(earlier.url).port
    project = write_project(tmp_path, rules(4))

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([RULEWRIGHT, "serve", "--port", str(port)], cwd=project) as serve:
        try:
            wait_until(page, is_listening)
            page.goto(f"{earlier.url}duel/calculators/throw/")
            expect(power(page)).to_contain_text("20")
            assert page.evaluate("caches.keys()") == []

            write_project(project, rules(5))

            expect(power(page)).to_contain_text("25")
            page.goto(earlier.url)
            expect(page.locator("[data-offline]")).to_contain_text("never saved")
        finally:
            serve.terminate()
