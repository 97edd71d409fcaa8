"""Builders and combat tools. The expected totals are the examples' own, which come from the books."""

import json
import re

import pytest
from browsing import accessibility_faults, broken_words
from engine.shipped import example_runs, find
from forms import (
    build,
    fill,
    go_to_step,
    import_file,
    name_it,
    open_live,
    press,
    settle,
    shared_link,
    show_form,
    unfold,
    value,
)
from playwright.sync_api import expect
from projects import CHECKOUT, RULEWRIGHT, run
from rulebooks import rulebook

STARS = rulebook("stars")
READY_MADE = {"stars": "A marine", "dd12": "Brann", "star-frontiers": "Tessa"}


def example(name, words):
    return next(run for run in example_runs(name) if words in run.example.name)


def open_example(page, site_url, name, words):
    address = f"{site_url}{name.replace('/', '/calculators/')}/#{example(name, words).fragment}"
    return show_form(open_live(page, address))


def sheet_text(page):
    return show_form(page).locator(".rw-sheet").inner_text()


@pytest.mark.parametrize("game", READY_MADE)
def test_a_character_is_built_by_clicking_then_reloaded_shared_exported_and_imported(
    game, tab, new_tab, site_url
):
    ready = example(f"{game}/character", READY_MADE[game])
    open_live(tab, f"{site_url}{game}/calculators/character/")
    name_it(tab, "Ада 海")
    build(tab, find(f"{game}/character")[1], ready.answers)

    expect(tab.locator("[data-verdict]")).to_have_attribute("data-verdict", ready.example.verdict)
    totals = {
        name: int(total)
        for name, total in ready.example.expect.items()
        if re.fullmatch(r"-?\d+", str(total)) and tab.locator(f'.rw-sheet [data-value="{name}"]').count()
    }
    assert len(totals) >= 3
    for name, total in totals.items():
        assert int(value(tab, name).inner_text().split()[0].replace("−", "-")) == total, name
    sheet = sheet_text(tab)

    tab.reload()
    settle(tab)
    assert sheet_text(tab) == sheet
    assert sheet_text(open_live(new_tab(), shared_link(tab))) == sheet

    with tab.expect_download() as download:
        press(tab, "Export")
    file = download.value.path()
    printed = run(RULEWRIGHT, "calc", f"{game}/character", "--answers", file, "--json", folder=CHECKOUT)
    assert json.loads(printed)["verdict"] == ready.example.verdict
    unfold(tab, "Saved")
    press(tab, "New character")
    assert sheet_text(tab) != sheet
    import_file(tab, file.read_bytes())
    expect(tab.locator("[data-save-state]")).to_contain_text("2 here")
    settle(tab)
    assert sheet_text(tab) == sheet


def test_an_early_change_flags_later_answers_and_the_gm_can_waive(tab, site_url):
    open_example(tab, site_url, "stars/character", "A marine")
    marines, scholar = STARS.name("careers/marines"), STARS.name("careers/scholar")
    careers = STARS.entries("careers")
    scores = example("stars/character", "A marine").answers["starting_scores"]
    needed = careers["marines"]["requires"] | careers["scholar"]["requires"]
    spare = next(attribute for attribute in scores if attribute not in needed)
    for attribute in needed:
        fill(tab, f"starting_scores.{attribute}", 1)
    fill(tab, f"starting_scores.{spare}", int(scores[spare]) + sum(int(scores[name]) - 1 for name in needed))
    broken = tab.locator(".rw-sheet [data-problem=requirement]").first
    expect(broken).to_contain_text(re.compile(r"needs \w+ \d; you have \d"))
    expect(tab.locator("[data-verdict]")).to_have_text("Illegal")

    broken.get_by_role("button", name="Show").click()
    expect(tab.locator(".rw-picker summary:focus")).to_contain_text(marines)
    unfold(tab, f"Career: {marines}")
    expect(tab.locator(".rw-option:has([value=scholar])")).to_contain_text(f"{scholar} needs")
    while (waivers := tab.locator(".rw-sheet").get_by_role("button", name="GM waives")).count():
        waivers.first.click()
        settle(tab)
    expect(tab.locator("[data-verdict]")).to_have_text("Rests on the GM’s word")
    expect(broken).to_contain_text("Waived by the GM")


def test_a_skill_on_the_sheet_opens_the_check_filled_in(tab, site_url):
    open_example(tab, site_url, "stars/character", "A marine")
    dexterity = value(tab, "scores.dex").inner_text()
    rank = str(example("stars/character", "A marine").example.expect["ranks"]["gun_combat"])
    tab.get_by_role("link", name=f"Odds: {STARS.name('skills/gun_combat')}").click()
    expect(tab.locator("[data-calculator='stars/check'] [name=skill]")).to_have_value(rank)
    expect(tab.locator("[name=attribute]")).to_have_value(dexterity)


def test_the_books_ship_fight_loads_with_its_reading(tab, site_url):
    open_example(tab, site_url, "star-frontiers/ship-combat", "The cruiser and the destroyer")
    totals = tab.locator(".rw-sheet tbody td:nth-child(2)").all_inner_texts()
    expected = example("star-frontiers/ship-combat", "The cruiser and the destroyer").example.expect
    chances = [str(total) for name, total in expected.items() if name.endswith(".chance")]
    assert [total.rstrip("%").replace("−", "-") for total in totals] == chances


@pytest.mark.parametrize(("game", "words"), [*READY_MADE.items(), ("dd12", "level 20")])
def test_the_sheet_alone_prints_on_two_pages_at_most(game, words, tab, site_url):
    open_example(tab, site_url, f"{game}/character", words)
    for paper in ("A4", "Letter"):
        assert 1 <= len(re.findall(rb"/Type\s*/Page\b", tab.pdf(format=paper))) <= 2
    tab.emulate_media(media="print")
    expect(tab.locator(".rw-sheet")).to_be_visible()
    expect(tab.locator(":is(.rw-entry, h1, button:not(.rw-place), .rw-example):visible")).to_have_count(0)


SMALL_TARGETS = """() => [...document.querySelectorAll(
        '[data-calculator] :is(button, summary, input, textarea, .rw-button)')]
    .filter((control) => control.checkVisibility())
    .map((control) => control.matches('[type=radio], [type=checkbox]') ? control.closest('label') : control)
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def test_line_breaks_in_a_rows_notes_reach_the_sheet(tab, site_url):
    open_example(tab, site_url, "stars/character", "A marine")
    go_to_step(tab, "Career")
    tab.locator(".rw-row-button[aria-expanded=false]").first.click()
    tab.locator("textarea[name$='.events']").fill("Promoted\nWounded")
    settle(tab)
    assert "Promoted\nWounded" in sheet_text(tab)


@pytest.mark.parametrize(("scheme", "name", "words", "step"), [
    ("light", "stars/character", "A marine", "Career"),
    ("dark", "dd12/character", "Brann", "Levels"),
    ("dark", "star-frontiers/ship-combat", "The cruiser", ""),
])  # fmt: skip
def test_on_a_phone_with_everything_unfolded(scheme, name, words, step, tab, site_url):
    tab.set_viewport_size({"width": 360, "height": 700})
    tab.emulate_media(color_scheme=scheme)
    open_example(tab, site_url, name, words)
    press(tab, "Save a copy")
    if step:
        go_to_step(tab, step)
    for _ in range(2):
        tab.evaluate("document.querySelector('.rw-row-button[aria-expanded=false]:only-child')?.click()")
        settle(tab)
    folds = tab.locator("[data-calculator] details:not([open]) > summary")
    folds.evaluate_all("folds => folds.forEach(fold => fold.click())")
    settle(tab)
    tab.evaluate("scrollTo(0, 0)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360
    assert tab.evaluate(SMALL_TARGETS) == []
    assert broken_words(tab) == []
    assert accessibility_faults(tab, "[data-calculator]") == []
