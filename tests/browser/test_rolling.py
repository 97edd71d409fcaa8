"""Rolling on tables, and dice in prose, as a GM with a phone does it."""

import re
from collections import Counter
from itertools import product

import pytest
from browsing import accessibility_faults, save_for_offline
from hosting import Host
from playwright.sync_api import expect
from projects import build_site, write_project

from rulewright.site.page_dice import PageDice

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
RULES = {
    "fen/game.yaml": "format: 1\nname: Fen\nscreen: [wounds, meetings]\n",
    "fen/chapters/travel.yaml": """
        name: Travel
        rules:
          - id: wading
            name: Wading
            text: |
              Each hour in the water costs 1d1+4 vigour, and a fall costs 2d6 more. A guide finds d6
              paths a day, and [[wounds]] fester for 3d6 × 10 hours.

              Each hour in the water costs a little vigour.

              - 1d1 leeches
              - 2d1 gnats
              - [[meetings]]

              ![[meetings]]
        """,
    "fen/tables/wounds.yaml": """
        name: Wounds
        roll: d66
        columns: {result: {type: text}, days: {type: dice}}
        rows:
          11-16: {result: Winded}
          21-43: {result: Cut <b>deep</b>, days: 2d1}
          44-66: {result: Broken, days: 2d6}
        """,
    "fen/tables/meetings.yaml": """
        name: Meetings
        roll: d10
        columns: {who: {type: prose}, harm: {type: table}}
        rows:
          1-5: {who: "3d1 eels, met while [[wading]]", harm: wounds}
          6-9: {who: Nobody}
          10: {who: "Roll twice on [[meetings]]"}
        """,
    "fen/collections/beasts.yaml": """
        name: Beasts
        fields: {bite: {type: dice, unit: per turn}}
        entries: {eel: {name: Eel, bite: 1d1+2}, rat: {name: Rat, bite: 1}, pike: {name: Pike, bite: 2d8}}
        """,
    "fen/calculators/ambush.yaml": """
        name: Ambush
        generate: Roll an ambush
        inputs:
          depth: {type: integer, min: 0, roll: 1d3-2}
          meeting: {type: draw, table: meetings}
          harm: {type: draw, table: meeting.harm}
          days: {type: integer, roll: harm.days + depth, when: harm and harm.days}
        values:
          met: {say: "{{ meeting }}", show: headline}
        """,
}
REACHES_44_PIXELS = """(dice) => {
    const { x, y, width, height } = dice.getBoundingClientRect();
    return [[-21, 0], [21, 0], [0, -21], [0, 21]].every(([right, down]) => document
        .elementsFromPoint(x + width / 2 + right, y + height / 2 + down).includes(dice));
}"""


@pytest.fixture(scope="module")
def fen(tmp_path_factory):
    root = write_project(tmp_path_factory.mktemp("fen"), RULES)
    with Host(build_site(root, root / "site")) as host:
        yield f"{host.url}fen/"


def test_dice_roll_on_a_tap_and_nothing_is_fetched_before_it(fen, new_page):
    page, asked = new_page(**PHONE), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{fen}rules/travel/", wait_until="networkidle")
    assert not [url for url in asked if re.search(r"/rolls[/.]|wasm|/worker\.js|/api/", url)]

    spacing = "(p) => p.getBoundingClientRect().height / parseFloat(getComputedStyle(p).lineHeight)"
    lines = page.get_by_text("A guide finds").evaluate(spacing)
    assert lines == pytest.approx(round(lines), abs=0.02)
    assert page.get_by_role("button", name="d6", exact=True).evaluate(REACHES_44_PIXELS)

    # A tap fails if a neighbour's target covers the one that is meant.
    for notation, total in (("1d1+4", 5), ("1d1", 1), ("2d1", 2)):
        page.get_by_role("button", name=notation, exact=True).tap()
        expect(page.locator(".rw-tray-line")).to_have_text(f"{notation} {total}")
    expect(page.locator(".rw-tray-earlier")).to_have_text("Before: 1d1 → 1 · 1d1+4 → 5")
    page.get_by_role("button", name="1d1+4").press("Space")
    expect(page.locator(".rw-tray-line")).to_have_text("1d1+4 5")
    assert accessibility_faults(page) == []
    assert not [url for url in asked if "wasm" in url]
    page.keyboard.press("Escape")
    page.locator("li").get_by_role("link", name="Meetings").tap()
    expect(page).to_have_url(f"{fen}tables/#meetings")

    page.goto(f"{fen}beasts/")
    expect(page.locator(".rw-dice")).to_have_text(["1d1+2", "2d8"])
    page.get_by_role("button", name="1d1+2").tap()
    expect(page.locator(".rw-tray-line")).to_have_text("1d1+2 3")


def test_a_table_is_rolled_with_all_that_is_in_its_row_and_offline_too(fen, new_page):
    page = new_page(**PHONE)
    page.goto(fen.removesuffix("fen/"))
    save_for_offline(page)
    page.context.set_offline(True)
    page.goto(f"{fen}screen/")
    tray, lit = page.get_by_role("region", name="Dice"), page.locator("tr[aria-current] > th")
    wounds, meetings = (page.get_by_role("group", name=f"Roll on {name}") for name in ("Wounds", "Meetings"))

    wounds.get_by_role("button", name="Roll d66").tap()
    total = int(tray.locator(".rw-tray-line b").inner_text())
    assert set(str(total)) <= set("123456")
    expect(lit).to_have_text(["11–16" if total < 20 else "21–43" if total < 44 else "44–66"])

    wounds.get_by_label("or your roll").fill("34")
    expect(tray.locator(".rw-tray-cell")).to_have_text(["Cut <b>deep</b>", "Days 2d1 → 2"])
    wounds.get_by_label("or your roll").fill("18")
    expect(tray).to_contain_text("No row has that number.")
    expect(lit).to_have_count(0)

    meetings.get_by_label("or your roll").fill("3")
    expect(tray).to_contain_text(re.compile(r"3d1 → 3 eels.*Wounds, d66 \d\d"))
    expect(lit).to_have_count(2)
    expect(tray.get_by_role("link", name="Wading")).to_have_attribute("href", f"{fen}rules/travel/#wading")
    assert accessibility_faults(page) == []

    meetings.get_by_label("or your roll").fill("0")
    expect(lit).to_have_text(["10"])
    tray.get_by_role("button", name="Roll on Meetings").tap()
    expect(tray.get_by_role("button", name="Again")).to_be_visible()


def test_each_total_has_just_its_own_share_of_the_throws(fen, page):
    six = range(1, 7)
    expected = {
        "2d6-9": Counter(a + b - 9 for a, b in product(six, six)),
        "d66": Counter(10 * a + b for a, b in product(six, six)),
        "4d6kh3": Counter(sum(faces) - min(faces) for faces in product(six, repeat=4)),
        "2d6kl1": Counter(map(min, product(six, six))),
        "1d6×10−1d4": Counter(10 * a - b for a, b in product(six, range(1, 5))),
        "2dF": Counter(map(sum, product((-1, 0, 1), repeat=2))),
        "d4+d6": Counter(map(max, product(range(1, 5), six))),
    }
    dice = PageDice(joined="highest")
    assert all(map(dice.add, expected))
    page.goto(f"{fen}tables/")
    totals, low = page.evaluate(
        """async ([module, known, ways]) => {
          const { throwDice, randomBelow } = await import(module);
          // Each number stands for one way that the dice can fall.
          const total = (notation, way) => throwDice(known, notation, (bound) => {
            const face = way % bound;
            way = Math.floor(way / bound);
            return face;
          }).total;
          const draws = Array.from({ length: 6000 }, () => randomBelow(3 * 2 ** 30));
          const each = ways.map(([dice, length]) => Array.from({ length }, (_, at) => total(dice, at)));
          return [each, draws.filter((drawn) => drawn < 2 ** 30).length];
        }""",
        [
            f"{fen.removesuffix('fen/')}assets/rulewright/rolling/throws.js",
            dice.to_json(),
            [[notation, counts.total()] for notation, counts in expected.items()],
        ],
    )
    assert list(map(Counter, totals)) == list(expected.values())
    assert 1750 < low < 2250  # A third, within seven standard deviations. Wrapping round would give half.
