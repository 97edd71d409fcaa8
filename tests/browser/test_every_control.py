"""Every control on every kind of page is pressed once and twice, with no error or notice of failure.

Each must also have a name, be reached by Tab, and leave the focus somewhere.
"""

import json

import pytest
from every_control import SCRIPT, Presser
from forms import import_file, open_live, press, settle
from projects import CHECKOUT

SEED = 7
SAVED = CHECKOUT / "tests/engine/saved"


@pytest.fixture
def phone(tab):
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.add_init_script(path=SCRIPT)
    return tab


def press_everything(page, start):
    presser = Presser(page, start, SEED).press_everything()
    assert not presser.barriers, "\n".join(sorted(presser.barriers))
    # Some go for good once another is pressed, as Undo delete does.
    assert len(presser.missed) <= len(presser.pressed) // 5, presser.missed
    return " | ".join(presser.pressed)


def first(site, pattern):
    return min(site.glob(f"{pattern}/index.html")).parent.relative_to(site).as_posix() + "/"


PAGES = [
    "stars",
    "stars/rules/*",
    "stars/careers",
    "stars/careers/*",
    "dd12/tables",
    "*/screen",
    "*/rulings",
    "*/gaps",
    "*/formulas",
    "playing",
]


@pytest.mark.parametrize("pattern", PAGES)
def test_a_page_of_rules(phone, built_site, site_url, pattern):
    address = site_url + first(built_site, pattern)

    def start():
        phone.goto("about:blank")
        phone.goto(address, wait_until="networkidle")

    assert press_everything(phone, start)


@pytest.mark.parametrize("calculator", ["dd12/calculators/check/", "star-frontiers/calculators/to-hit/"])
def test_a_calculator(phone, site_url, calculator):
    assert "reset" in press_everything(phone, lambda: open_live(phone, site_url + calculator))


@pytest.mark.parametrize("name", ["stars", "dd12", "star-frontiers", "stars-fight", "star-frontiers-fight"])
def test_something_saved_in_play_and_in_edit(phone, site_url, name):
    saved = json.loads((SAVED / f"{name}.json").read_bytes())
    address = f"{site_url}{saved['game']}/calculators/{saved['calculator']}/"

    def start():
        if not phone.url.startswith(address):  # Staying on the page spares Python a start.
            open_live(phone, address)
        phone.evaluate("document.querySelector(':popover-open')?.hidePopover()")
        left = phone.url
        phone.locator(".rw-library [type=file]").set_input_files(SAVED / f"{name}.json")
        phone.wait_for_function("left => location.href !== left", arg=left)
        settle(phone)

    pressed = press_everything(phone, start)

    for control in ("rw-play", "mode edit", "mode play", "rename", "new", "undo"):
        assert control in pressed


def test_the_editor_of_house_rules(phone, site_url):
    def start():
        phone.goto("about:blank")
        phone.goto(f"{site_url}stars/house-rules/", wait_until="networkidle")

    assert press_everything(phone, start)


def test_my_table(phone, site_url):
    open_live(phone, f"{site_url}stars/calculators/character/")
    import_file(phone, (SAVED / "stars.json").read_bytes())
    press(phone, "Edit")

    assert "backUp" in press_everything(phone, lambda: phone.goto(site_url, wait_until="networkidle"))
