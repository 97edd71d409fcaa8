"""An evening of Star Frontiers on a phone. Each job has a most taps that it may take."""

import re

import pytest
from browsing import accessibility_faults
from engine.shipped import example_runs
from forms import fill, open_live, press, settle, value
from playwright.sync_api import expect

CALCULATORS = "star-frontiers/calculators/"
TESSA = next(run for run in example_runs("star-frontiers/character") if "Tessa Vale" in run.example.name)


@pytest.fixture
def phone(tab):
    tab.set_viewport_size({"width": 360, "height": 740})
    return tab


def tap_line(page, name):
    page.locator(".rw-place", has_text=name).last.click()
    settle(page)


def latest(page):
    return page.locator(".rw-latest .rw-logged").first


def test_from_the_sheet_to_the_guns(phone, site_url):
    open_live(phone, f"{site_url}{CALCULATORS}character/#{TESSA.fragment}")
    press(phone, "Roll: Gunner (Beam Weapons)")
    expect(latest(phone)).to_have_text(re.compile(r"Gunner \(Beam Weapons\), .* Rolled \d+ against \d+%"))
    expect(latest(phone)).to_be_in_viewport()
    assert f"{CALCULATORS}character/" in phone.url
    total = re.search(r"against (\d+%)", latest(phone).inner_text())[1]

    press(phone, "Add a counter")
    fill(phone, "~.counter", "Wounds")
    press(phone, "Add")
    # Three taps: the counter, the amount, Apply.
    tap_line(phone, "Wounds")
    fill(phone, "~.amount", 7)
    press(phone, "Apply")
    phone.reload()
    settle(phone)
    expect(value(phone, "counters.1.count")).to_have_text("7")
    # axe takes a control that is half under the dock for one that is too small.
    phone.set_viewport_size({"width": 360, "height": 4000})
    assert not accessibility_faults(phone, "[data-calculator]")
    phone.set_viewport_size({"width": 360, "height": 740})

    open_live(phone, f"{site_url}{CALCULATORS}to-hit/")
    press(phone, "Use a character's best weapon skill")
    press(phone, TESSA.example.name)
    expect(value(phone, "chance")).to_have_text(total)

    open_live(phone, f"{site_url}{CALCULATORS}ship-combat/")
    for part in (".rw-lineup", ".rw-sheet table", ".rw-main .rw-primary"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    tap_line(phone, "Our ship")
    press(phone, "Pilot from Saved: Our ship")
    press(phone, TESSA.example.name)
    expect(phone.locator(".rw-place").first).to_contain_text(TESSA.example.name)
    tap_line(phone, "Our ship")
    press(phone, "Add a gunner")
    press(phone, TESSA.example.name)
    press(phone, "Close")
    phone.evaluate("scrollTo(0, 0)")
    button = phone.get_by_role("button", name="Fire all").bounding_box()
    phone.mouse.click(button["x"] + 20, button["y"] + 20)
    expect(latest(phone)).to_have_text(
        re.compile(r"Our ship: Gunner 1 \(\d+\) .*; Tessa .* \(\d+\) .*\. Enemy ship: Gunner 1 \(\d+\) ")
    )
    expect(phone.locator(".rw-lineup")).to_be_in_viewport(ratio=1)

    phone.get_by_label("I roll real dice").check()
    settle(phone)
    press(phone, "Fire all")
    for name, face in {"ours.1": "3", "ours.2": "00", "theirs.1": "50"}.items():
        phone.locator(f'[data-for="~.{name}.roll"]').fill(face)
        settle(phone)
    assert not accessibility_faults(phone, "[data-calculator]")
    press(phone, "Log it")
    expect(latest(phone)).to_have_text(re.compile(r"Gunner 1 \(3\) .*\(100\) .*\(50\) "))
