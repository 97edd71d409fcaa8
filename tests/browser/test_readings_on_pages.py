"""Rule pages follow the readings that a table has chosen."""

import json

import pytest
from finding_game import finding_site
from playwright.sync_api import expect

CHOSEN = "The attacker wins"


@pytest.fixture
def site(host, once):
    return host(finding_site(once))


def choose(page, site, *readings):
    page.goto(f"{site.url}fen/rulings/")
    for reading in readings:
        option = page.get_by_role("radio", name=reading)
        option.check()
        stored = "(value) => Object.values(localStorage).some((item) => item.includes(JSON.stringify(value)))"
        page.wait_for_function(stored, arg=option.get_attribute("value"))


def test_no_page_states_the_default_as_the_rule(page, site):
    choose(page, site, CHOSEN)
    for name in ("GM screen", "Fights"):
        page.get_by_role("navigation", name="Site", include_hidden=True).locator("a", has_text=name).evaluate(
            "(link) => link.click()"
        )
        expect(page.locator("h1")).to_have_text(name)
        expect(page.locator("article")).to_contain_text(CHOSEN)
        expect(page.locator("article")).not_to_contain_text("the defender")

    page.get_by_role("combobox", name="Search", exact=True).fill("contests")
    expect(page.get_by_role("option").first).to_contain_text(CHOSEN)


def test_a_page_follows_a_switch_in_another_tab_and_back(page, site):
    screen = page.context.new_page()
    screen.goto(f"{site.url}fen/screen/")
    choose(page, site, CHOSEN)
    expect(screen.locator(".rw-overruled").first).to_contain_text(CHOSEN)
    choose(page, site, "The defender wins")
    expect(screen.locator(".rw-overruled").first).to_be_hidden()
    expect(screen.get_by_role("link", name="the defender")).to_be_visible()


def test_once_made_pages_need_no_python_and_never_show_the_default_first(page, site):
    choose(page, site, CHOSEN)
    page.evaluate(
        "async (script) => (await (await import(script)).editionInForce('fen')).complete()",
        f"{site.url}assets/rulewright/house-rules/editions.js",
    )
    held = []
    page.route("**/rules-in-force.js", lambda route: held.append(route))
    with page.expect_request("**/rules-in-force.js"):
        page.goto(f"{site.url}fen/screen/", wait_until="commit")
    page.locator("h1").wait_for(state="attached")
    assert "the defender" not in page.locator("article").inner_text()
    held[0].continue_()
    expect(page.locator("article")).to_contain_text(f"Your table’s reading: {CHOSEN}.")
    page.get_by_role("combobox", name="Search", exact=True).fill("contests")
    expect(page.get_by_role("option").first).to_contain_text(CHOSEN)
    page.unroute("**/rules-in-force.js")
    page.goto(site.url)  # The home page of a site of one game is that game's, and keeps its own parts.
    expect(page.locator("h1")).to_have_text("Fen")
    expect(page.get_by_role("button", name="Save for offline")).to_be_visible()
    assert not page.workers


def test_a_reading_that_is_the_default_needs_no_python(page, site):
    page.goto(f"{site.url}fen/screen/")
    stored = json.dumps({"format": 1, "readings": {"ties": "defender"}})
    page.evaluate(
        "([key, text]) => localStorage[key] = text", [f"rulewright:{site.sub_path}:readings:fen", stored]
    )
    page.reload()
    expect(page.get_by_role("link", name="the defender")).to_be_visible()
    assert not page.workers


def test_readings_travel_by_one_link_and_can_be_undone(new_page, site):
    gm, player = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page()
    choose(gm, site, CHOSEN, "As in the text")
    gm.get_by_role("button", name="Copy link for the table").click()
    expect(gm.get_by_text("The link is copied")).to_be_visible()
    player.goto(gm.evaluate("navigator.clipboard.readText()"))
    expect(player.locator("[data-screen]")).to_contain_text(f"Now The defender wins Will be {CHOSEN}")
    player.get_by_role("button", name="Use these readings").click()
    player.get_by_role("link", name="Callings").first.click()
    expect(player.locator("#stalker [data-label=Stamina]")).to_have_text("17")
    player.go_back()
    player.get_by_role("button", name="Undo").click()
    player.go_forward()
    expect(player.locator("#stalker [data-label=Stamina]")).to_have_text("11")


def test_without_scripts_the_default_is_there_at_once(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site.url}fen/screen/")
    assert "the defender" in page.locator("article").inner_text()


def test_a_figure_follows_the_readings_that_it_rests_on_but_a_ruling_quotes_the_book(page, site):
    for reading, stamina in [("As in the text", 11), (CHOSEN, 17), ("As in the table", 11)]:
        choose(page, site, reading)
        expect(page.locator("article")).to_contain_text("The table prints 11.")
        page.goto(f"{site.url}fen/callings/")
        expect(page.locator("#stalker [data-label=Stamina]")).to_have_text(str(stamina))
        page.goto(f"{site.url}fen/rules/fights/")
        expect(page.locator("article")).to_contain_text(f"starts with {stamina} hit points")
        expect(page.locator(".rw-origin")).to_contain_text("fights.yaml")
