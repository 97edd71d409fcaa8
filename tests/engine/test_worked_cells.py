"""Cells that are worked out, exact odds in formulas, and the warnings of figures that are typed instead."""

import re
from fractions import Fraction
from itertools import product

import pytest
from engine.invented import calculator_of, evaluate, load_invented

from rulecalc.errors import RulesError
from rulecalc.fields import field_values
from rulecalc.house import apply_set, read_set, with_readings
from rulecalc.working.quoting import Quoter

RULES = """
    name: Luck
    rules:
      - id: luck
        name: Luck
        text: Roll {{ luck_dice }} dice.
        numbers: {luck_dice: 2, base_guard: 13, long_fall: 6}
"""
ODDS = """
    name: Odds
    columns:
      chance: {type: number, unit: "%", decimals: 1, is: "100 * chance_at_least(dice(luck_dice, 6), key)"}
      pay: {type: integer, is: with_tip(key // 100)}
      verdict: {type: text, is: "'Likely' if this.chance > 50 else 'Unlikely'"}
    rows:
      2 or less:
      3-8: {}
      9: {pay: 40}
      10-12:
      13+:
"""
FILES = {"chapters/luck.yaml": RULES, "tables/odds.yaml": ODDS}


def harbor(files=FILES):
    project = load_invented(files)
    assert not project.messages, "\n".join(map(str, project.messages))
    return project.games["harbor"].game


def column(game, name):
    cells = (field_values(row.record)[name] for row in game.tables["odds"].rows)
    return ["".join(cell.shown(Quoter(game).value)) for cell in cells]


def housed(game, changes):
    house = {"format": 1, "id": "ours", "game": "harbor", "name": "Ours", "changes": changes}
    applied = apply_set(game, read_set(house))
    assert not applied.unfit
    return applied.game


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6-2", [range(1, 7)] * 3, lambda fall: sum(fall) - 2),
        ("4dF", [(-1, 0, 1)] * 4, sum),
        ("4d6kh3", [range(1, 7)] * 4, lambda fall: sum(sorted(fall)[1:])),
        ("3d8kl1-1d4x2", [range(1, 9)] * 3 + [range(1, 5)], lambda fall: min(fall[:3]) - 2 * fall[3]),
        ("d66", [range(1, 7)] * 2, lambda fall: 10 * fall[0] + fall[1]),
    ],
)
def test_the_chance_of_a_total_is_that_of_plain_enumeration(notation, faces, total):
    totals = [total(fall) for fall in product(*faces)]
    for n in range(min(totals) - 1, max(totals) + 2):
        counts = [sum(it >= n for it in totals), sum(it <= n for it in totals), totals.count(n)]
        found = [evaluate(f"chance_{it}('{notation}', {n})") for it in ("at_least", "at_most", "exactly")]
        assert found == [Fraction(count, len(totals)) for count in counts]


def test_dice_with_too_many_ways_are_refused():
    with pytest.raises(RulesError, match="too many ways"):
        evaluate("chance_at_least('100d1000kh50', 3)")


def test_a_page_shows_what_each_row_holds():
    game = harbor()
    assert column(game, "chance") == ["100.0%", "41.7% to 97.2%", "27.8%", "2.8% to 16.7%", "0.0%"]
    assert column(game, "verdict") == ["Likely", "Likely to Unlikely", "Unlikely", "Unlikely", "Unlikely"]
    assert column(game, "pay") == ["2 or less", "2", "40", "2", "2 or more"]


def test_a_look_up_is_worked_out_for_its_own_number():
    game = harbor()
    assert [evaluate(f"odds[{n}].chance", game) for n in (4, 7)] == [Fraction(275, 3), Fraction(175, 3)]
    assert evaluate("odds[4] == odds[7] and odds[3] == odds[4] and odds[4] != odds[9]", game)


def test_cells_follow_house_rules_and_a_typed_one_wins():
    changes = {"numbers/luck_dice": 3, "rows/odds/9": {"action": "change", "fields": {"chance": 50}}}
    # Of the 216 falls of three dice, 56 come to 13 or more.
    assert column(housed(harbor(), changes), "chance")[2::2] == ["50.0%", "25.9% or less"]


def test_cells_follow_readings():
    game = harbor()
    cell = field_values(game.tables["odds"].rows[1].record)["pay"].content
    assert [Quoter(it).value(cell) for it in (game, with_readings(game, (("tips", "shared"),)))] == [2, 0]


def test_a_drawn_row_is_worked_out_for_its_total():
    table = "name: Finds\nroll: 1d6\ncolumns: {coins: {type: integer, is: 10 * key}}\nrows: {1+: {}}"
    text = "inputs: {find: {type: draw, table: finds, plus: 1}}\n"
    text += "values: {coins: find.coins, said: {say: '{{ find }}'}}"
    values = calculator_of(text, {"tables/finds.yaml": table})(find=4).values
    assert (values["coins"], values["said"]) == (50, "50")


def test_the_one_typed_column_may_be_given_bare():
    table = """
        name: Rates
        key: {type: entry, of: trades}
        columns: {days: {type: integer}, pay: {type: integer, is: key.wage * this.days}}
        rows: {diver: 3, broker: 2}
    """
    assert evaluate("[rates[it].pay for it in trades]", harbor({"tables/rates.yaml": table})) == (12, 14)


@pytest.mark.parametrize(
    ("declared", "cause"),
    [
        ("{type: integer, is: key / 2}", "in the row '1', "),
        ("{type: integer, is: kee}", "unknown name 'kee'"),
        ("{type: integer, is: this.it}", "depends on itself"),
        ("{type: integer, is: key, default: 1}", "takes neither"),
        ("{type: toggle, is: key}", "does not apply to a field of type toggle"),
    ],
)
def test_a_slip_in_a_column_is_one_error(declared, cause):
    table = f"name: Odds\ncolumns:\n  it: {declared}\nrows: {{1: {{}}, 2: {{}}}}"
    [message] = load_invented({"tables/odds.yaml": table}).messages
    assert cause in str(message) and "odds.yaml:3:" in str(message)


def warnings_of(path, text):
    project = load_invented({"chapters/luck.yaml": RULES, path: text})
    assert not project.messages
    messages = map(str, project.warnings)
    return [re.search(r"copy of '\w+'|is: \".*\"", it)[0] for it in messages]


def rule(text, more=""):
    return "chapters/more.yaml", f"name: More\nrules:\n  - id: more\n    name: More\n    text: {text}\n{more}"


def calculator(text):
    return "calculators/it.yaml", f"name: It\ninputs: {{wits: {{type: integer, default: 13}}}}\n{text}"


@pytest.mark.parametrize(
    ("file", "copied"),
    [
        (rule("You carry 8 stones.", "    numbers: {load: 8}"), "load"),
        (rule("A ship costs 1,200.", "    numbers: {price: 1200}"), "price"),
        (rule("Your base guard is 13."), "base_guard"),
        (rule("By [[luck]], a drop of 6 yards hurts."), "long_fall"),
        (calculator("values: {guard: 13+wits}"), "base_guard"),
        (calculator("values: {hurt: {is: wits >= 6, rule: luck}}"), "long_fall"),
        (calculator("checks: [{must: wits < long_fall, else: Stay under 6., rule: luck}]"), "long_fall"),
    ],
)
def test_a_likely_copy_is_pointed_at(file, copied):
    assert warnings_of(*file) == [f"copy of '{copied}'"]


@pytest.mark.parametrize(
    "file",
    [
        rule("The inn has 13 beds, and 6 stools."),
        rule("By [[luck]], roll 1d6, or see page 13, or `6`, or {{ 6 }}, or 2 friends."),
        rule("You carry {{ load }} stones for 8 hours.", "    numbers: {load: 8}"),
        calculator("values: {half: wits // 2, sixth: wits / 6, some: '[6, 13][0]'}"),
        calculator('values: {hurt: {is: "dice(luck_dice, 6).max", rule: luck}}'),
    ],
)
def test_a_figure_that_matches_by_chance_is_let_be(file):
    assert warnings_of(*file) == []


def test_a_column_of_typed_odds_or_of_a_formulas_results_is_pointed_at():
    odds = "name: Odds\nroll: 2d4\ncolumns: {chance: {type: integer}}\nrows: "
    rows = "{2: 100, 3: 94, 4: 81, 5: 63, 6: 38, 7: 19, 8: 6}"
    assert warnings_of("tables/odds.yaml", odds + rows) == ["is: \"100 * chance_at_least('2d4', key)\""]
    assert warnings_of("tables/odds.yaml", odds + rows.replace("81", "80")) == []
    pay = "name: Pay\ncolumns: {pay: {type: integer}}\nrows: {1: 3, 2: 4, 3: 5, 4: 6}"
    assert warnings_of("tables/pay.yaml", pay) == ['is: "with_tip(key)"']
