"""Tables with a roll, draws on them, and forms that fill themselves in."""

import json
from itertools import product
from random import Random

import pytest
from engine.invented import calculator_of, load_invented, messages
from engine.skirmish import Table
from hypothesis import given, settings
from hypothesis import strategies as st
from stated_limits import at_limit

from rulecalc import bridge, calculate
from rulecalc.dice.distribution import weights
from rulecalc.language.notation import read_dice
from rulecalc.language.totals import possible_totals


def table(roll, rows, columns="{result: {type: text}}", more=""):
    return f"name: Luck\nroll: {roll}\n{more}columns: {columns}\nrows: {{{rows}}}\n"


TABLES = {
    "tables/berths.yaml": table("2d6", "5 or less: Mud, 6-10: Pier, 11+: Dock").replace("Luck", "Berths"),
    "tables/fish.yaml": table("d66", "11-36: Cod, 41-66: Eel"),
    "tables/birds.yaml": table("d%", "01-99: Gull, 00: Roc"),
    "tables/sights.yaml": table(
        "1d3",
        "1: {what: '**Fog** on {{ base_wage }} [[swim]]'}, "
        "2: {next: fish, many: 1d2}, 3: {next: birds, many: 3}",
        "{what: {type: prose}, next: {type: table}, many: {type: dice}}",
    ),
}
# Each input is written before those that it depends on.
COAST = """
    name: Coast
    generate: Roll a coast
    inputs:
      boats:
        type: rows
        for: n in [k for k in [1, 2, 3] if k <= fleet]
        inputs:
          crew: {type: integer, roll: 1d1 + n + people}
      fleet: {type: integer, roll: sight.many, when: sight.next, default: 0}
      seen: {type: draw, table: sight.next}
      sight: {type: draw, table: sights}
      berth: {type: draw, table: berths, plus: people - 7, when: people > 0}
      people: {type: integer, min: 0, max: 2, default: 2, roll: 1d6-3}
      called: {type: text, optional: true}
    values:
      grade: berth.result if berth else 'None'
"""


def said(files):
    project = load_invented(files)
    return [str(message) for message in (*project.messages, *project.warnings) if "tables/" in str(message)]


@pytest.mark.parametrize(
    ("roll", "rows", "words"),
    [
        ("d66", "11-16: a, 21-43: b, 44-66: c", None),
        ("2d6x10", "20-60: a, 70-120: b", None),
        ("1d6", "0 or less: a, 1-6: b, 7: c, 8+: d", None),
        ("d%", "01-95: a, 96-00: b", None),
        ("d66", "11-15: a, 22-66: b", "between '11-15' and '22-66': no row covers 16 to 21"),
        ("2d6", "3-12: a", "before '3-12': no row covers 2, which 2d6 can roll"),
        ("4dF", "-4-2: a", "after '-4-2': no row covers 3 to 4"),
        ("d66", "11-16: a, 17-20: b, 21-66: c", "d66 can never roll the row '17-20'"),
        ("1d6", "1-4: a, 4-6: b", "overlap"),
        ("2d", "1+: a", "give the number of sides"),
        ("6", "1+: a", "has no dice in it"),
    ],
)
def test_a_table_is_judged_against_what_its_dice_can_roll(roll, rows, words):
    found = said({"tables/luck.yaml": table(roll, rows)})
    assert [words in message for message in found] == ([True] if words else [])


def test_separate_numbers_must_cover_the_dice_too_and_words_cannot_be_rolled():
    [hole] = said({"tables/luck.yaml": table("1d3", "1: a, 3: b", more="key: {type: integer}\n")})
    [words] = said({"tables/luck.yaml": table("1d2", "x: a, y: b", more="key: {type: text}\n")})
    assert "no row covers 2" in hole
    assert "luck.yaml:2:" in words


@at_limit("TABLE_TOTALS")
def test_a_roll_has_only_so_many_totals(size, within):
    assert bool(said({"tables/luck.yaml": table(f"1d{size - 1}+1d2", "1+: a")})) != within


def test_tables_may_share_a_table_but_not_go_round():
    def leading(**to):
        return {
            f"tables/{name}.yaml": table("1d2", f"1: {first}, 2: {second}", "{next: {type: table}}")
            for name, (first, second) in to.items()
        }

    assert not said(leading(a=("b", "c"), b=("c", "titles"), c=("titles", "titles")))
    [loop] = said(leading(a=("b", "titles"), b=("titles", "c"), c=("b", "titles")))
    assert "c.yaml:4:" in loop
    assert "loop: b -> c -> b" in loop


def test_links_may_say_to_roll_again_unless_that_never_ends():
    def luck(rows):
        return {"tables/luck.yaml": table("1d2", rows, "{result: {type: prose}}")}

    assert not said(luck("1: 'Twice on [[luck]]', 2: 'See [[titles]]'"))
    [endless] = said(luck("1: 'Twice on [[luck]]', 2: '[[luck|Again]]'"))
    assert "never ends" in endless


TERMS = ["1d6", "2d4", "3d6kh2", "2dF", "d66", "2d66kl1", "1d4x10", "7"]


@given(st.lists(st.tuples(st.sampled_from("+-"), st.sampled_from(TERMS)), min_size=1, max_size=3))
@settings(max_examples=40)
def test_the_possible_totals_are_those_with_a_chance(terms):
    dice = read_dice("".join(map("".join, terms)))
    assert list(possible_totals(dice)) == list(weights(dice))


@pytest.fixture(scope="module")
def drawn():
    return calculator_of(
        """
        inputs:
          bonus: {type: integer, default: 0}
          berths: {type: draw, table: berths, plus: bonus, default: 7}
          catch: {type: draw, table: fish, plus: bonus, optional: true}
          bird: {type: draw, table: birds, optional: true}
          sight: {type: draw, table: sights, optional: true}
        values:
          figures: "[berths.rolled, berths.total]"
          words: {say: "{{ berths }}, {{ bird }}, {{ sight }}"}
          is_cod: catch == fish[11]
        """,
        TABLES,
    )


def test_a_draw_keeps_the_roll_and_gives_the_row(drawn):
    assert drawn(berths=9, bonus=2, bird="00", sight=1).values == {
        "figures": [9, 11],
        "words": "Dock, Roc, Fog on 10 Swimming",
        "is_cod": False,
    }
    assert drawn(catch=23).values["is_cod"] is True


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"berths": 13}, "Berths: 2d6 cannot come to 13; enter 2 to 12."),
        ({"catch": 17}, "Catch: d66 cannot come to 17."),
        ({"catch": 66, "bonus": 1}, "Catch: 66 counts as 67 here, and Luck has no row for that."),
        ({"berths": "Pier"}, "Berths must be a whole number."),
    ],
)
def test_a_roll_that_gives_no_row_is_flagged(drawn, answers, message):
    assert messages(drawn(**answers)) == [message]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("inputs: {a: {type: draw, table: titles}}", "has no 'roll'"),
        ("inputs: {a: {type: draw, table: berth}}", "did you mean 'berths'"),
        ("inputs: {a: {type: draw, table: skills}}", "a table is needed here"),
        ("inputs: {a: {type: draw, table: berths, plus: a.rolled}}", "depends on itself"),
        ("inputs: {a: {type: draw, table: berths}}\nvalues: {b: a.reslt}", "did you mean 'result'"),
        ("generate: Go\ninputs: {a: {type: integer}}", "nothing to roll"),
        ("generate: Go\ninputs: {a: {type: integer, roll: d4+b}, b: {type: integer, roll: d4+a}}", "itself"),
    ],
)
def test_slips_in_a_generator(text, words):
    [message] = load_invented(TABLES | {"calculators/it.yaml": f"name: It\n{text}\n"}).messages
    assert words in str(message)


@pytest.fixture(scope="module")
def coast():
    project = load_invented(TABLES | {"calculators/coast.yaml": COAST})
    assert not project.messages, "\n".join(map(str, project.messages))
    return project.games["harbor"]


@pytest.fixture
def page(coast, monkeypatch):
    bridge.load(json.dumps(coast.data))
    monkeypatch.setattr(bridge, "_random", Random(1))
    return Table("coast", called="Skerry")


def test_one_button_rolls_everything_in_the_order_of_dependence(coast, page):
    seen = set()
    for _ in range(200):
        assert not page.send(["generate"])
        answers = page.document["answers"]
        result = calculate(coast.game, "coast", answers)
        assert (result.verdict, answers["called"]) == ("legal", "Skerry"), messages(result)
        fleet = 0 if answers["sight"] == 1 else answers["fleet"]
        assert fleet in {1: [0], 2: [1, 2], 3: [3]}[answers["sight"]]
        for n in range(1, fleet + 1):
            assert answers["boats"][str(n)]["crew"] == 1 + n + answers["people"]
        seen.add((answers["people"], answers["sight"]))
    assert seen == set(product([0, 1, 2], [1, 2, 3]))


def test_one_result_is_rolled_again_with_what_follows_from_it(coast, page):
    page.send(["generate"], ["set", "people", "2"], ["set", "berth", "12"])
    for _ in range(30):
        before = page.document["answers"]
        page.send(["roll", "sight"])
        after = page.document["answers"]
        assert calculate(coast.game, "coast", after).verdict == "legal"
        assert (after["people"], after["berth"]) == (2, 12)
        assert after == before or after["sight"] != before["sight"]
    assert "12 − 5 = 7" in page.html


def test_rolling_one_input_of_an_unfinished_form_leaves_the_rest(page):
    page.send(["roll", "sight"])
    assert page.document["answers"].keys() == {"called", "people", "sight"} | (
        {"fleet"} if page.document["answers"]["sight"] > 1 else set()
    )
    assert page.document["answers"].get("fleet", 0) == 0


def test_a_blank_generator_does_not_nag_and_a_drawn_row_has_its_dice_ready(page):
    assert "Enter a number" not in page.html
    page.send(["set", "sight", "2"])
    assert 'title="Roll">1d2</u>' in page.html
    assert page.html.count("rw-sparse") == 1


def test_an_action_rolls_a_draw():
    text = """
        inputs: {catch: {type: draw, table: fish, optional: true}}
        values: {caught: catch.result if catch else 'nothing'}
        actions: {cast: {roll: [catch]}}
        examples:
          - {name: A cast, actions: [{do: cast, faces: {catch.dice: 4 2}}], expect: {caught: Eel}}
    """
    assert calculator_of(text, TABLES)().values == {"caught": "nothing"}


def test_the_link_gives_the_same_page(page):
    page.send(["generate"])
    request = {"op": "view", "game": "harbor", "calculator": "coast", "root": "", "pinned": False}
    request |= {"source": {"link": page.link}, "readings": {}, "switched": {}, "state": {}, "edits": []}
    assert json.loads(bridge.handle(json.dumps(request)))["html"] == page.html
