"""At each of the engine's limits is an answer, which checks and can be shown. One past it is refused."""

import base64
import json
import random

import pytest
from limits.sized import chain, filling, flat, game, nested
from stated_limits import STATED, at_limit

from rulecalc import InputError, bridge, calculate, load_game
from rulecalc.checking import check_game
from rulecalc.model.stored_json import read_json
from rulecalc.results.documents import Document, read_link
from rulecalc.results.report import as_text
from rulecalc.view.frame import prerender


def assert_limit(within, data, expected, cause, answers=None):
    """`x` is `expected` if within the limit. If not, a message holds `cause`."""
    rules = load_game(data)
    faults = [fault.message for fault in check_game(rules) if not fault.warning]
    result = calculate(rules, "it", answers)
    messages = faults + [problem.message for problem in result.problems]
    if within:
        assert (messages, result.values["x"]) == ([], expected)
        assert as_text(result) and prerender(rules, rules.calculators["it"], "", embedded=False)
        assert not result.filled.run.errors
    else:
        assert "x" not in result.values
        assert any(cause in message for message in [*messages, *result.filled.run.errors]), messages


@at_limit("FORMULA_LENGTH")
@pytest.mark.parametrize(("start", "term"), [("1", "+1"), ("1", " + (1)"), ("n", " + n")])
def test_a_flat_sum(size, within, start, term):
    formula, times = filling(size, start, term)
    assert_limit(within, game({"x": formula, "n": "1"}), times + 1, "the limit is 500")


@at_limit("FORMULA_DEPTH")
@pytest.mark.parametrize("shape", nested(0))
def test_nesting(size, within, shape):
    assert_limit(within, game(chain(2, nested(size)[shape])), 1, "more than 40 deep")


@at_limit("DEPENDENCY_DEPTH")
@pytest.mark.parametrize("shape", ["plain", "sum", "calls", "tests"])
def test_a_chain_of_values_each_at_its_own_limits(size, within, shape):
    shapes = {"plain": "@"} | flat(STATED["FORMULA_LENGTH"]) | nested(STATED["FORMULA_DEPTH"])
    values = {name: {"is": text, "show": "hidden"} for name, text in chain(size, shapes[shape]).items()}
    values["x"]["show"] = "detail"
    assert_limit(within, game(values), 1, "more than 60 deep")


@at_limit("DEPENDENCY_DEPTH")
def test_a_chain_of_named_formulas(size, within):
    bodies = {f"f{number}": f"f{number + 1}(n) + 1" for number in range(2, size)} | {f"f{size}": "n"}
    formulas = {name: {"name": "F", "params": {"n": "N"}, "is": body} for name, body in bodies.items()}
    assert_limit(within, game({"x": "f2(2)"}, formulas=formulas), size, "more than 60 deep")


@at_limit("STEPS")
def test_steps(size, within):
    def costing(turns, ones):
        return game({"x": f"sum(len(range(1000)) for n in range({turns})) + len(range({ones}))"})

    def steps(*counts):
        return STATED["STEPS"] - calculate(load_game(costing(*counts)), "it").filled.run.steps_left

    # Each turn of the loop costs the same, and each member of the last list costs two steps.
    turns, rest = divmod(size - steps(0, 0), steps(1, 0) - steps(0, 0))
    ones = (rest + (not within)) // 2
    assert_limit(within, costing(turns, ones), 1000 * turns + ones, "1,000,000 steps")


@at_limit("NUMBER_DIGITS")
@pytest.mark.parametrize(
    "formula", ["10 ** {less}", "1{zeros}", "1 / (1 / 10 ** {less})", "2 ** {less} * 5 ** {less}"]
)
def test_digits(size, within, formula):
    formula = formula.format(less=size - 1, zeros="0" * (size - 1))
    assert_limit(within, game({"x": formula}), 10 ** (size - 1), "300 digits")


def test_a_high_power_that_has_few_digits():
    assert_limit(True, game({"x": "1 ** 99999 + 0 ** 99999 + (-1) ** 99999 + 2 ** 996"}), 2**996, "")


@at_limit("LIST_LENGTH")
@pytest.mark.parametrize(
    "formula",
    [
        "len(range({0}))",
        "len(range(9) + range({0} - 9))",
        "len([n for n in range(5000)] + sorted(range({0} - 5000)))",
        "{0} * (range({0}) == range({0}))",
        "{0} * len([range({0} - 1)])",
        "2 * len({{n: n for n in range(ceil({0} / 2))}})",
    ],
)
def test_a_long_list(size, within, formula):
    assert_limit(within, game({"x": formula.format(size)}), size, "10,000")


def test_the_longest_list_can_be_shown():
    data = game({"x": f"range({STATED['LIST_LENGTH']})"})
    assert_limit(True, data, list(range(STATED["LIST_LENGTH"])), "")
    assert as_text(calculate(load_game(data), "it")).count(" more") == 1


@at_limit("LIST_DEPTH")
@pytest.mark.parametrize("brackets", [("[", "]"), ("{1: ", "}")])
def test_lists_inside_each_other(size, within, brackets):
    inner = brackets[0] * size + "1" + brackets[1] * size
    assert_limit(within, game({"x": f"{inner} == {inner}"}), True, "more than 10 deep")


@at_limit("WORKED_TEXT_LENGTH")
def test_a_text_that_is_worked_out(size, within):
    values = {"part": {"say": "a" * 1000}, "x": {"say": "{{ part }}" * 39 + "a" * (size - 39_000)}}
    assert_limit(within, game(values), "a" * size, "40,000 characters")


RUNNING = {"start": {"total": "0"}, "values": {"total": {"is": "previous.total + 1"}}}
NUMBER = {"n": {"type": "integer", "default": 1}}


@at_limit("ROWS")
@pytest.mark.parametrize("generated", [False, True])
def test_rows_that_each_wait_on_the_one_before(size, within, generated):
    rows = {"type": "rows", "inputs": NUMBER, **RUNNING} | (
        {"for": f"i in range({size})"} if generated else {}
    )
    answers = {} if generated else {"steps": [{}] * size}
    assert_limit(within, game({"x": "steps.last.total"}, {"steps": rows}), size, "200 rows", answers)


@at_limit("ROWS")
def test_options_picked(size, within):
    options = {f"o{number}": f"Option {number}" for number in range(size)}
    data = game({"x": "len(picks)"}, {"picks": {"type": "choice", "options": options, "count": "any"}})
    assert_limit(within, data, size, "Picks", {"picks": list(options)})


@at_limit("ROWS_IN_ALL")
def test_rows_in_all(size, within):
    outer = {"type": "rows", "inputs": {"inner": {"type": "rows", "inputs": NUMBER}}}
    data = game({"x": "sum(1 + len(each.inner) for each in outer)"}, {"outer": outer})
    answers = {"outer": [{"inner": [{}] * 99}] * 19 + [{"inner": [{}] * (size - 1901)}]}
    assert_limit(within, data, size, "2,000 rows", answers)


@at_limit("EXAMPLE_DEPTH")
def test_examples_based_on_each_other(size, within):
    examples = [{"name": f"E{at}", "based_on": f"E{at - 1}" if at else None} for at in range(size + 1)]
    examples[0]["given"], examples[-1]["expect"] = {"n": "7"}, {"x": "7"}
    faults = [
        fault.message for fault in check_game(load_game(game({"x": "n"}, NUMBER, {"examples": examples})))
    ]
    assert ["too deep" in fault for fault in faults] == [True] * (not within)


@at_limit("ANSWER_DIGITS")
@pytest.mark.parametrize("typed", [str, int])
def test_a_typed_number(size, within, typed):
    answers = {"n": typed("-" + "9" * size)}
    assert_limit(within, game({"x": "n"}, NUMBER), 1 - 10**size, "9 digits", answers)


@at_limit("TEXT_LENGTH")
def test_a_typed_text(size, within):
    data = game({"x": "notes"}, {"notes": {"type": "text"}})
    assert_limit(within, data, "海" * size, "20,000 characters", {"notes": "海" * size})


@at_limit("DOCUMENT_BYTES")
@pytest.mark.parametrize(
    "letters", ["a", "я", "".join(map(chr, range(93, 127))) + "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
)
def test_a_saved_file_or_link_opens_and_can_be_kept(size, within, letters):
    bridge.load(json.dumps(game({"x": "1"})))
    room = size - len(Document("sized", "it", name="-").to_text()) + 1
    count, odd = divmod(room, len(letters[0].encode()))
    document = Document("sized", "it", name="".join(random.Random(0).choices(letters, k=count)) + "a" * odd)
    request = {"op": "view", "game": "sized", "calculator": "it", "root": "", "readings": {}, "switched": {}}
    request |= {"pinned": True, "state": {}, "edits": []}
    for source in (
        {"file": base64.b64encode(document.to_text().encode()).decode()},
        {"link": document.fragment()},
    ):
        reply = json.loads(bridge.handle(json.dumps(request | {"source": source})))
        if within:
            assert read_link(reply["link"].partition("=")[2]).name == document.name
        else:
            assert "the limit is 2 MB" in reply["refused"]


@at_limit("DOCUMENT_DEPTH")
def test_nesting_in_a_saved_file(size, within):
    text = "[" * size + "]" * size
    if within:
        assert read_json(text) == json.loads(text)
    else:
        with pytest.raises(InputError, match="more than 20 deep"):
            read_json(text)
