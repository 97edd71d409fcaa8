"""Reading a nested book on a phone, finding a row in it, and rolling on each kind of table."""

import json
import re

import pytest
from book_game import BOOK
from browsing import accessibility_faults, broken_words
from hosting import Host
from playwright.sync_api import expect
from projects import build_site, write_project

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def fen(once):
    site = once("book", lambda folder: build_site(write_project(folder, BOOK), folder / "site")) / "site"
    with Host(site) as host:
        yield f"{host.url}fen/"


def test_the_contents_lead_down_and_the_trail_back_up(fen, new_page):
    page = new_page(**PHONE, color_scheme="dark")
    page.goto(fen)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    article, menu = page.locator("article"), page.get_by_role("navigation", name="Site")
    article.get_by_role("link", name="Wardens").tap()
    expect(article.locator(".rw-tiles a, .rw-part a")).to_have_text(["Beasts", "Travel", "Weather"])
    article.get_by_role("link", name="Weather").tap()
    expect(page.locator(".rw-trail a")).to_have_text(["Fen", "Wardens", "Travel"])
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("button", name="Menu").tap()
    expect(menu.locator("[aria-current]")).to_have_text("Weather")
    expect(menu.get_by_role("link", name="Fights")).to_have_count(0)
    assert accessibility_faults(page) == []
    menu.get_by_role("link", name="Players").tap()
    article.get_by_role("link", name="Next Fights").tap()
    for level, name in enumerate(["Fights", "Attacks", "Ranged", "Thrown", "Nets"], 1):
        expect(article.get_by_role("heading", level=level, name=name)).to_be_visible()

    page.get_by_role("button", name="W8+W8").tap()
    faces = page.locator(".rw-tray-faces > *")
    expect(faces).to_have_count(2)
    expect(page.locator(".rw-tray-line b")).to_have_text(max(faces.all_inner_texts()))
    page.get_by_role("button", name="2W6+1").tap()
    expect(page.locator(".rw-tray-line")).to_contain_text("2W6+1")
    expect(page.locator(".rw-tray-line b")).to_have_text(str(sum(map(int, faces.all_inner_texts())) + 1))

    page.get_by_role("combobox", name="Search", exact=True).fill("what are prices")
    expect(page.locator(".rw-hit-place")).to_contain_text(["Fen · Fights", "Fen · Travel"])
    page.keyboard.press("Escape")
    for name, address in [
        ("Dry Boots", "rules/weather/#charms.dry-boots"),
        ("reed boat", "rules/fights/#prices.reed-boat"),
    ]:
        page.get_by_role("combobox", name="Search", exact=True).fill(name)
        page.get_by_role("listbox").get_by_role("option").first.tap()
        expect(page).to_have_url(fen + address)
        expect(page.get_by_role("row", name=name)).to_be_in_viewport()
        expect(page.get_by_role("row", name=name)).to_be_focused()

    page.get_by_title("Switch to light").tap()
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(page.get_by_title("Switch to dark")).to_be_visible()


def test_each_kind_of_table_rolls(fen, new_page):
    page = new_page(**PHONE)
    page.goto(f"{fen}tables/")
    tray, cells = page.get_by_role("region", name="Dice"), page.locator(".rw-tray-cell")

    def typed(table, *rolls):
        boxes = page.get_by_role("group", name=f"Roll on {table}").get_by_role("textbox")
        for at, roll in enumerate(rolls):
            boxes.nth(at).fill(roll)

    names = set()
    page.get_by_role("button", name="Roll 1W2 for each column").tap()
    expect(page.locator("td[aria-current]")).to_have_count(2)
    for _ in range(200):
        names.add(tuple(page.locator("td[aria-current]").all_inner_texts()))
        if len(names) == 4:
            break
        tray.get_by_role("button", name="Again").click()
    assert ("Red", "Two of these") in names
    page.get_by_role("button", name="One row").tap()
    expect(page.locator("tr[aria-current]")).to_have_count(1)
    page.get_by_role("button", name="Roll First").tap()
    expect(cells).to_have_text([re.compile("^(Red|Grey)$")])

    typed("Omens", "00")
    expect(cells).to_have_text(["Crow"])
    typed("Omens", "99")
    tray.get_by_role("button", name="Roll twice").tap()
    expect(tray.locator(".rw-tray-line")).to_have_count(3)
    typed("Omens", "100")
    expect(tray).to_contain_text("No row has that number.")

    typed("Towns", "70")
    expect(cells).to_have_text(["Village"])
    page.get_by_label("Column to roll on").select_option("far")
    expect(cells).to_have_text(["Nothing"])
    typed("Paths", "1", "4")
    expect(cells).to_have_text(["Planks"])
    typed("Moods", "2", "4")
    expect(cells).to_have_text(["Glad"])
    expect(page.locator("td[aria-current]")).to_have_text(["Glad"])

    typed("Charms", "1")
    expect(cells.last).to_have_text(re.compile("1d4 → [1-4] lights"))
    typed("Charms", "2")
    expect(cells.last).to_have_text("Effect A dagger (1d6, hidden) that does 1d4 damage to ghosts.")
    tray.get_by_role("button", name="1d6").tap()
    expect(cells.last).to_contain_text(re.compile(r"\(1d6 → [1-6], hidden"))
    typed("Charms", "3")
    expect(tray).to_contain_text(re.compile(r"Omens, 1W100 \d"))
    assert accessibility_faults(page) == []


def test_long_cells_have_room_and_a_dark_page_prints_white(serve_rules, new_page):
    long = "It rises from the mud at dusk, and follows whoever carries the lantern until dawn."
    facts = {f"fact_{n}": "Incomprehensi" if n % 2 else "7" for n in range(10)}
    fields = {name: {"type": "text", "label": f"Uncharacteristic {name[-1]}"} for name in facts}
    columns = {name: {"type": "text"} for name in ("habitat", "appearing", "treasure", "habits")}
    row = {"habitat": "Marshland", "appearing": "Sometimes", "treasure": "Pearls", "habits": long}
    url = serve_rules(
        {
            "fen/game.yaml": "format: 1\nname: Fen",
            "fen/collections/foes.yaml": json.dumps(
                {
                    "name": "Foes",
                    "pages": True,
                    "fields": fields,
                    "entries": {"eel": {"name": "Eel", **facts}},
                }
            ),
            "fen/tables/charms.yaml": BOOK["fen/tables/charms.yaml"]
            .replace("1d4 lights", "A pale flame. " * 8)
            .replace("[[tables/omens]]", "far"),
            "fen/tables/habits.yaml": json.dumps({"name": "Foes", "columns": columns, "rows": {"1": row}}),
        }
    )
    page = new_page(**PHONE, color_scheme="dark")
    page.goto(f"{url}fen/tables/")
    assert page.get_by_role("cell", name=long).bounding_box()["width"] > 180
    name, text = (page.get_by_role("cell", name=it).bounding_box() for it in ("Bog Light", "A pale flame"))
    assert text["y"] > name["y"]
    assert 300 < text["width"] < 360
    page.goto(f"{url}fen/foes/eel/")
    assert (
        page.locator(".rw-many > div").evaluate_all(
            "(all) => all.map((it) => it.scrollWidth - it.clientWidth)"
        )
        == [0] * 10
    )
    assert broken_words(page) == []
    scheme = "getComputedStyle(document.documentElement).colorScheme"
    assert page.evaluate(scheme) == "dark"
    page.emulate_media(media="print")
    assert "light" in page.evaluate(scheme)
