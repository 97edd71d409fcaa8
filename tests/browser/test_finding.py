"""Finding things in an invented game: search, filters, the header, paper, and pages that fail to load."""

import re

import pytest
from browsing import accessibility_faults
from finding_game import finding_site
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


@pytest.fixture
def site(host, once):
    return host(finding_site(once))


def search(page, query):
    page.get_by_role("combobox", name="Search", exact=True).fill(query)
    return page.get_by_role("listbox", name="Search results").get_by_role("option")


def rows(page):
    return page.locator("tbody:visible .rw-row-name strong")


def test_the_first_hit_is_the_rule_or_entry_that_was_meant(page, site):
    page.goto(site.url)
    for query, address in {
        "hunters": "fen/gifts/#mark",
        "jager": "fen/gifts/#jaeger",
        "stalker requirement": "fen/callings/stalker/",
        "stalker gifts": "fen/callings/stalker/",
        "night eyes callings": "fen/gifts/#eyes",
        "HP": "fen/rules/fights/#stamina",
        "marksmen": "fen/rules/fights/#marksman",
        "marksman": "fen/rules/fights/#marksman",
        "credits": "fen/rules/fights/#money",
        "shelter": "fen/rules/fights/#shelter",
    }.items():
        expect(search(page, query).first, query).to_have_attribute("href", site.url + address)
    expect(search(page, "stalker requirement").first).to_contain_text("Requires: Nerve 4")
    # The row itself, and then the rule that holds its table.
    expect(search(page, "reeds")).to_contain_text(["Bonus: 1", "Reeds | 1; Stone wall | 3"])


def test_the_game_stays_named_on_a_phone_after_following_a_hit(new_page, site):
    page = new_page(**PHONE)
    page.goto(site.url)
    game = page.get_by_role("banner").get_by_role("link", name="Fen")
    search(page, "money").first.tap()
    expect(page.locator("#money")).to_be_in_viewport()
    expect(game).to_be_in_viewport(ratio=1)
    assert accessibility_faults(page, "header") == []
    game.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fen")
    expect(page).to_have_url(site.url)


def test_a_list_folds_and_orders_names_as_search_does(page, site):
    for typed, name in {"hunters": "Hunter’s Mark", "HUNTER'S": "Hunter’s Mark", "jager": "Jäger"}.items():
        page.goto(f"{site.url}fen/gifts/?name={typed}")
        expect(rows(page)).to_have_text([name])
    in_order = ["Élan", "Hunter’s Mark", "Jäger", "Marksman", "night eyes", "Ward 2", "Ward 10"]
    page.goto(f"{site.url}fen/gifts/?sort-by=name")
    expect(rows(page)).to_have_text(in_order)
    page.goto(f"{site.url}fen/callings/")
    expect(page.locator("select[name=gifts] option")).to_have_text(["Any", *in_order])


def test_a_link_to_a_row_keeps_the_filter_unless_that_hides_it(page, site):
    page.goto(f"{site.url}fen/gifts/?name=ward")
    expect(rows(page)).to_have_count(2)
    page.get_by_role("link", name="Ward 2").click()
    expect(page).to_have_url(f"{site.url}fen/gifts/?name=ward#ward_2")
    expect(rows(page)).to_have_count(2)
    search(page, "jager").first.click()
    expect(page.locator("#jaeger")).to_be_in_viewport()


def test_an_entry_lists_the_formulas_that_use_it(page, site):
    page.goto(f"{site.url}fen/scores/")
    expect(page.locator("#nerve dd").filter(has_text="Courage")).to_have_text("Courage, Poise")
    # Courage has a parameter `level` too, but it is another thing.
    expect(page.locator("#level")).not_to_contain_text("Courage")


def test_paper_names_the_game_and_the_filter(page, site):
    page.goto(f"{site.url}fen/gifts/?name=ward&callings.gifts=stalker")
    expect(rows(page)).to_have_count(2)
    page.emulate_media(media="print")
    printed = page.locator("article").inner_text()
    assert "Fen" in printed
    assert "Showing 2 of 7 · Find: ward · Granted by: Stalker" in printed


def test_a_printed_screen_says_what_each_ruling_says_in_readable_type(page, site):
    page.goto(f"{site.url}fen/screen/")
    statement = page.get_by_text("A tie goes to the defender.")
    expect(statement).to_be_hidden()
    page.emulate_media(media="print")
    expect(statement).to_be_visible()
    expect(page.locator(".rw-panel td").first).to_have_css("font-size", "12px")
    expect(page.locator(".rw-panel td").first).to_have_css("border-left-style", "solid")


def test_a_list_whose_script_does_not_come_says_so_until_it_is_reloaded(page, site):
    site.broken.add("collections/mount.js")
    page.goto(f"{site.url}fen/gifts/?name=ward")
    message = page.get_by_text("The filters have not loaded")
    expect(message).to_be_visible()
    site.broken.clear()
    message.get_by_role("link").click()
    expect(rows(page)).to_have_count(2)
    expect(message).to_have_count(0)


def test_a_missing_page_leads_home_though_the_site_was_not_told_its_address(page, site):
    missing = f"{site.url}fen/no/such/"
    page.route(missing, lambda route: route.fulfill(status=404, path=site.folder / "404.html"))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(missing)
    expect(page.get_by_role("link", name="home page")).to_have_attribute("href", site.url)
    assert not [address for address in asked if re.search(r"\.(css|js)$", address)]
    assert accessibility_faults(page) == []
