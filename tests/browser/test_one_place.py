"""An evening with the kits on a phone: each job within its taps, and a character in one place."""

import json
import re

import pytest
from browsing import accessibility_faults, broken_words
from engine.invented import WORLD
from forms import fill, import_file, open_live, press, settle, value
from kits.kit_game import FILES
from playwright.sync_api import expect
from projects import build_site, write_project

# Every blow does 4 and gets past 1 armor, and the wolves go first.
RULES = FILES | {
    "game.yaml": WORLD["game.yaml"],
    "collections/beasts.yaml": """
        name: Beasts
        fields:
          {speed: {type: integer}, armor: {type: integer}, weapon: {type: dice}, health: {type: integer}}
        entries: {wolf: {name: Wolf, speed: 20, armor: 1, weapon: 4d1, health: 6, text: It hunts in packs.}}
    """,
    "collections/states.yaml": "name: States\nentries: {dazed: {name: Dazed}, prone: {name: Prone}}",
    "calculators/fight.yaml": FILES["calculators/fight.yaml"]
    .replace("scores.speed}", "scores.speed, armor: 1, weapon: 1}")
    .replace("health: {kit: pool}}", "health: {kit: pool}, states: {kit: conditions, from: states}}")
    .replace("attack:", "attack:\n                asks: {edge: {type: toggle}}"),
}
ADA = {"format": 1, "game": "harbor", "calculator": "hero", "name": "Ada"}
ADA["answers"] = {"scores": {"grit": 4, "speed": 4, "wits": 4}}


@pytest.fixture(scope="module")
def built_site(once):
    def build(folder):
        build_site(
            write_project(folder, {f"harbor/{name}": text for name, text in RULES.items()}), folder / "site"
        )

    return once("kit-site", build) / "site"


@pytest.fixture
def new_phone(new_tab):
    def phone():
        page = new_tab()
        page.set_viewport_size({"width": 360, "height": 740})
        return page

    return phone


def tap(page, *names):
    """A button that has to be scrolled to would cost more than a tap."""
    page.bring_to_front()
    for name in names:
        button = page.get_by_role("button", name=name, exact=isinstance(name, str)).last
        expect(button).to_be_in_viewport(ratio=1)
        button.click()
        settle(page)


def send_wolves(page, site_url, count):
    """Two taps from the search: the hit, and how many."""
    page.goto(f"{site_url}harbor/")
    page.keyboard.press("/")
    page.keyboard.type("wolf")
    page.get_by_role("option").first.click()
    link = page.get_by_role("link", name=f"Add {count} × Wolf")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    page.locator(".rw-place").first.wait_for()
    settle(page)


def test_two_fights_with_a_rest_between(new_phone, site_url):
    sheet, fight = new_phone(), new_phone()
    open_live(sheet, f"{site_url}harbor/calculators/hero/")
    import_file(sheet, json.dumps(ADA).encode())
    names, on_sheet, in_fight = (
        fight.locator(".rw-who b"),
        value(sheet, "health"),
        value(fight, "fighters.4.health"),
    )

    send_wolves(fight, site_url, 3)
    fight.reload()
    settle(fight)
    expect(names).to_have_text(["Wolf 1", "Wolf 2", "Wolf 3"])
    tap(fight, "Add", "Ada", "Close", "Roll initiative")

    # An attack takes three taps, and reaches the sheet with none.
    tap(fight, re.compile("Ada"), "Roll", "Apply")
    expect(in_fight).to_have_text("7")
    expect(on_sheet).to_have_text("7")
    expect(sheet.locator(".rw-latest")).to_contain_text("In a fight, Health went from 10 to 7")
    tap(fight, "Undo")
    expect(on_sheet).to_have_text("10")
    expect(sheet.locator("[data-calculator]")).not_to_contain_text("In a fight")

    # It takes two for a reader who lets the site apply it.
    fight.get_by_label("Apply each roll at once").check()
    settle(fight)
    fight.evaluate("scrollTo(0, 0)")
    tap(fight, re.compile("Ada"), "Roll")
    expect(on_sheet).to_have_text("7")

    # A condition of three rounds takes four, and ends by itself.
    tap(fight, re.compile("Wolf 2"), "Condition")
    dazed = fight.get_by_role("radio", name="Dazed")
    expect(dazed).to_be_in_viewport(ratio=1)
    dazed.click()
    settle(fight)
    tap(fight, "Rounds that it lasts: 3")
    wolf = fight.locator(".rw-place", has_text="Wolf 2")
    for rounds_left in ("3 rounds", "2 rounds", "1 round"):
        expect(wolf).to_contain_text(f"Dazed ({rounds_left})")
        tap(fight, "Next turn", "Next turn", "Next turn", "Next round")
    expect(wolf).not_to_contain_text("Dazed")
    expect(fight.locator(".rw-latest")).to_contain_text("Dazed ends for Wolf 2")
    assert accessibility_faults(fight, "[data-calculator]") == broken_words(fight) == []

    press(sheet, "Regain: Health")
    fill(sheet, "~.amount", 1)
    tap(sheet, "Apply")
    expect(in_fight).to_have_text("8")

    press(fight, "End fight")
    press(sheet, "Lose: Health")
    fill(sheet, "~.amount", 2)
    tap(sheet, "Apply")
    fight.reload()
    settle(fight)
    expect(in_fight).to_have_text("8")

    send_wolves(fight, site_url, 1)
    expect(names).to_have_text(["Wolf"])
    tap(fight, "Add", "Ada", "Close")
    expect(value(fight, "fighters.2.health")).to_have_text("6")
    expect(fight.get_by_label("Apply each roll at once")).to_be_checked()
