"""Finish for me and random opponents, on a phone."""

import pytest
from browsing import accessibility_faults
from forms import fill, go_to_step, open_live, press, settle, unfold
from playwright.sync_api import expect

from rulecalc.results.documents import Document


@pytest.fixture
def phone(tab):
    tab.set_viewport_size({"width": 360, "height": 740})
    return tab


def until_done(page):
    page.wait_for_function("unanswered === 0 && !document.querySelector('[data-goes-on]')")


def test_one_tap_finishes_a_character_and_one_undo_takes_it_back(phone, site_url):
    open_live(phone, f"{site_url}dd12/calculators/character/")
    name, marks = phone.locator("[data-types=rename]"), phone.locator(".rw-by-chance")
    go_to_step(phone, "Levels")
    fill(phone, "level", 12)
    go_to_step(phone, "Abilities")
    press(phone, "Finish for me")
    until_done(phone)
    expect(phone.locator(".rw-chance")).to_contain_text("Fill in Background")
    expect(phone.locator(".rw-step .rw-mark")).to_have_text(["1 to do"])
    expect(name).not_to_have_value("")
    assert accessibility_faults(phone, ".rw-entry") == []
    press(phone, "Undo")
    expect(marks).to_have_count(0)
    expect(name).to_have_value("")
    press(phone, "Redo")
    go_to_step(phone, "Class")
    chosen = phone.locator("[name=character_class]:checked")
    before = chosen.get_attribute("value")
    press(phone, "By chance. Roll again: Class")
    until_done(phone)
    expect(chosen).not_to_have_attribute("value", before)
    phone.locator(f"[name=character_class][value={before}]").check(force=True)
    settle(phone)
    expect(phone.get_by_role("button", name="By chance. Roll again: Class", exact=True)).to_have_count(0)


def test_a_long_search_can_be_cancelled_and_an_impossible_one_names_its_rule(phone, site_url):
    link = Document("dd12", "character", {"level": 20, "base": {"str": 20}}, {}).fragment()
    open_live(phone, f"{site_url}dd12/calculators/character/#{link}")
    phone.get_by_role("button", name="Finish for me").click()
    expect(phone.locator(".rw-chance progress")).to_be_visible()
    phone.get_by_role("button", name="Cancel").click()
    until_done(phone)
    expect(phone.locator(".rw-by-chance, .rw-chance .rw-message")).to_have_count(0)
    go_to_step(phone, "Levels")
    fill(phone, "level", 1)
    press(phone, "Finish for me")
    until_done(phone)
    expect(phone.locator(".rw-chance .rw-message")).to_contain_text(
        "Nothing was changed. This stands in the way"
    )


def test_a_band_of_opponents_joins_a_fight_as_one_step(phone, site_url):
    open_live(phone, f"{site_url}stars/calculators/combat/")
    press(phone, "Add")
    unfold(phone, "Random opponents")
    fill(phone, "~", 4)
    fill(phone, "~~", 2)
    assert accessibility_faults(phone, ".rw-dock") == []
    press(phone, "Add opponents")
    until_done(phone)
    expect(phone.locator(".rw-place")).to_have_count(4)
    press(phone, "Undo")
    expect(phone.locator(".rw-place")).to_have_count(0)
