"""House rules made on a phone, sent to a player, and used at the table."""

import json
from pathlib import Path

import pytest
from browsing import accessibility_faults, save_for_offline
from forms import COUNT_QUESTIONS, build, fill, press, settle, unfold, value
from house.marsh import rules
from playwright.sync_api import expect
from projects import build_site, write_project
from released.rules import released_project

from rulewright.loading import load_project

pytestmark = pytest.mark.released_rules

PHONE = {"viewport": {"width": 360, "height": 640}, "permissions": ["clipboard-read", "clipboard-write"]}
MOST_TAPS = 20
SAMPLE = Path(__file__).parents[1] / "house" / "set-1.json"
SMUGGLER = {
    "starting_scores": {"str": 5, "dex": 5, "end": 5, "int": 4},
    "system": "fringes",
    "homeworld": ["desert", "high_tech"],
    "education": ["comms", "medic"],
    "phases": [{"career": "smuggler", "gm_skills": ["mechanic"]}],
}
# Notes the page's words at every frame that shows them.
WATCH = """window.seen = new Set();
    (function look() {
        seen.add(document.querySelector("article")?.innerText);
        requestAnimationFrame(look);
    })();"""


def test_a_gm_makes_three_house_rules_and_a_player_builds_under_them(new_page, site_url, once):
    gm, taps = new_page(**PHONE), []

    def tap(role, name):
        taps.append(name)
        gm.locator("article").get_by_role(role, name=name).first.click()

    def save():
        tap("button", "See what moves")
        expect(gm.locator("[data-preview]")).to_contain_text("Will be")
        tap("button", "Save")

    gm.goto(f"{site_url}stars/")
    tap("link", "House rules")
    for number, figure in (("Points to spend", "7"), ("Unskilled", "-2")):
        tap("link", number)
        expect(gm.get_by_label("At your table")).to_be_focused()
        gm.keyboard.type(figure)
        save()
    tap("link", "Careers")
    tap("link", "New career")
    expect(gm.locator("[name=name]")).to_be_focused()
    gm.keyboard.type("Smuggler")
    for skill in ("Advocate", "Recon", "Tactics"):
        tap("checkbox", skill)
    gm.evaluate("scrollTo(0, 0)")  # The header would cover a box.
    assert accessibility_faults(gm, "article") == []
    save()
    tap("button", "Copy link for the table")
    expect(gm.get_by_text("The link is copied")).to_be_visible()
    assert len(taps) <= MOST_TAPS, taps
    gm.evaluate("scrollTo(0, 0)")
    assert accessibility_faults(gm, "article") == []
    link = gm.evaluate("navigator.clipboard.readText()")
    gm.close()

    player = new_page(**PHONE)
    player.add_init_script(COUNT_QUESTIONS)
    player.goto(link)
    for line in ("Book 5 House rule 7", "Book −1 House rule −2", "Smuggler"):
        expect(player.locator("[data-screen]")).to_contain_text(line)
    assert player.evaluate("Object.keys(localStorage).filter((key) => key.includes('house'))") == []
    player.get_by_role("button", name="Use these rules").click()
    player.locator("[data-in-force]").get_by_role("link", name="Character builder").click()
    settle(player)
    expect(value(player, "points_left")).to_contain_text("7")

    stars = load_project(released_project(once), ["stars"], check=False).games["stars"].game
    build(player, stars.calculators["character"], SMUGGLER)
    expect(player.locator("[data-verdict]")).to_have_attribute("data-verdict", "legal")

    player.get_by_role("button", name="Use the book").click()
    expect(player.locator("[data-verdict]")).to_have_attribute("data-verdict", "illegal")
    expect(player.locator(".rw-house-banner")).to_have_count(0)


def test_pages_follow_without_python_or_a_flash_and_offline_and_after_a_deploy(new_page, host, tmp_path):
    def built(name, files):
        return build_site(write_project(tmp_path / name, files), tmp_path / name / "site")

    folder = {"ours/game.yaml": "format: 1\nname: Ours\nextends: marsh\nnumbers: {base_wage: 30}\n"}
    site, page = host(built("before", rules() | folder)), new_page(**PHONE)
    site.caching = "no-cache"
    page.add_init_script(WATCH + COUNT_QUESTIONS)
    article = page.locator("article")
    page.goto(f"{site.url}ours/calculators/pay/")
    fill(page, "years", 4)
    settle(page)
    assert not [address for address, _ in site.requests if "editor" in address]
    page.get_by_role("button", name="Open under the book").click()
    page.get_by_role("button", name="Save a copy").click()
    expect(value(page, "pay")).to_contain_text("25")
    settle(page)
    page.go_back()
    settle(page)
    unfold(page, "Saved")
    press(page, "Bring a copy", exact=False)
    expect(page.locator("[data-save-state]")).to_contain_text("2 here")
    expect(value(page, "pay")).to_contain_text("45")

    page.goto(f"{site.url}marsh/rules/work/")
    article.get_by_role("link", name="Crew").click()
    page.get_by_label("At your table").fill("0")
    page.keyboard.press("Enter")
    expect(page.locator("[data-preview]")).to_contain_text("“Pay” would break")
    article.get_by_role("link", name="Cancel").click()
    page.locator("[type=file]").set_input_files(SAMPLE)
    page.get_by_role("button", name="Use these rules").click()
    page.get_by_text("Rename, download or delete").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a folder").click()
    assert download.value.suggested_filename == "marsh-thursdays.zip"
    page.get_by_role("button", name="Duplicate").click()
    expect(page.locator("[data-rename]")).to_have_value("Thursdays 2")
    page.locator("[data-rename]").fill("Fridays")
    page.keyboard.press("Tab")
    sets = page.locator("[data-sets] label")
    for button, left in (("Delete", []), ("Undo delete", ["Fridays"])):
        page.get_by_role("button", name=button, exact=True).click()
        expect(sets).to_have_text(["The book", *left, "Thursdays"])
    page.get_by_role("radio", name="Thursdays").check()
    page.get_by_role("combobox", name="Search").fill("cook")
    page.get_by_role("option").first.click()
    for _ in range(2):
        expect(page.locator("h1")).to_have_text("Cook")
        expect(article).to_contain_text("Not in the book")
        page.reload()
    page.locator(".rw-trail").get_by_role("link", name="Trades").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as CSV").click()
    listed = download.value.path().read_text(encoding="utf-8")
    assert "Cook" in listed and "Broker" not in listed
    page.go_back()
    expect(page.locator("h1")).to_have_text("Cook")

    # An older copy, as a player's character may carry, says what it would cost, and can be undone.
    page.goto(f"{site.url}marsh/house-rules/")
    older = json.loads(SAMPLE.read_bytes()) | {"changes": {"numbers/base_wage": 12}}
    page.locator("[data-ready] [type=file]").set_input_files(
        {"name": "old.json", "mimeType": "application/json", "buffer": json.dumps(older).encode()}
    )
    for words in ("This copy is older than yours", "would lose these", "Cook", "Broker"):
        expect(page.locator("[data-screen]")).to_contain_text(words)
    assert accessibility_faults(page, "article") == []
    page.get_by_role("button", name="Replace my version").click()
    expect(page.locator("[data-summary] > .rw-house-lines > li")).to_have_count(1)
    page.reload()
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator("[data-summary]")).to_contain_text("Cook")
    expect(page.get_by_role("link", name="Base wage: 12")).to_be_visible()
    page.evaluate(
        "async (script) => (await (await import(script)).editionInForce('marsh')).complete()",
        f"{site.url}assets/rulewright/house-rules/editions.js",
    )

    page.goto(f"{site.url}marsh/rules/work/")
    expect(article).to_contain_text("paid 24 (house rule; book: 20)")
    expect(article).to_contain_text("Your table’s reading: The crew shares it")
    page.locator("[data-table] button").first.click()
    expect(page.locator(".rw-tray")).to_contain_text("Eel")
    assert "paid 20" not in json.dumps(page.evaluate("[...seen]")) and not page.workers

    page.goto(site.url)
    summary = page.locator(".rw-game", has_text="Marsh").first
    expect(summary).to_contain_text("A day pays 12 (house rule; book: 10)")

    site.folder = built("after", rules((", sing: {name: Singing}", "")))
    page.goto(site.url)
    save_for_offline(page)
    site.stop()
    page.goto(f"{site.url}marsh/screen/")
    expect(article).to_contain_text("paid 24")
    assert "paid 20" not in json.dumps(page.evaluate("[...seen]"))
    page.get_by_role("link", name="Thursdays (1 not applied)").click()
    expect(page.locator("[data-summary]")).to_contain_text("there is no skill “sing”")
    page.get_by_role("radio", name="The book").check()
    page.go_back()
    expect(article).to_contain_text("paid 20.")
