"""Habits from spreadsheets and slips in prose get advice that leads to the right number."""

import pytest
from engine.invented import load_invented


def only_message(files):
    (message,) = load_invented(files).messages
    return message


@pytest.mark.parametrize(
    ("formula", "advice"),
    [
        ("=age * 2", "leave out the '='"),
        ("IF(age > 1, 2, 3)", "3 if fast else 2"),
        ("if age > 1 then 2 else 3", "3 if fast else 2"),
        ("2age", "write * after '2'"),
        ("1..age", "write * after '1..'"),
        ("2(age + 1)", "write * after '2'"),
        ("roundup(age / 2)", "did you mean 'ceil'?"),
        ("ROUNDDOWN(age / 2)", "did you mean 'floor'?"),
        ("titles(age).pay", "titles[…]"),
        ("diver.wage", "trades.diver"),
    ],
)
def test_a_formula(formula, advice):
    calculator = f"name: It\ninputs:\n  age: {{type: integer, default: 1}}\nvalues:\n  pay: |\n    {formula}"
    assert advice in only_message({"calculators/it.yaml": calculator}).text


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("Pay is { base_wage }}.", "has no '{{'"),
        ("See [swim]].", "has no '[['"),
        ("See ![[tables/titles]] here.", "alone on a line"),
        ("Pay is {{ base wage }}.", "cannot read"),
        ("Pay is {{ }}.", "empty"),
    ],
)
def test_prose_is_faulted_at_its_own_line(line, advice):
    first = "A [[swim]] costs {{ [[1]][0][0] }}."
    message = only_message({"chapters/more.yaml": f"name: More\ntext: |\n  {first}\n  {line}\n"})
    assert advice in message.text
    assert message.place.line == 4


def test_bounds_the_wrong_way_round():
    calculator = "name: It\ninputs:\n  age: {type: integer, min: 10, max: 0, default: 1}\nvalues: {a: age}"
    assert "above the 'max' of 0" in only_message({"calculators/it.yaml": calculator}).text


def test_ids_without_a_comma_between_them():
    kits = """
        name: Kits
        fields: {uses: {type: list, of: skills}}
        entries: {rope: {name: Rope, uses: [swim climb]}}
    """
    assert "put a comma" in only_message({"collections/kits.yaml": kits}).text


EXAMPLES = """
    name: It
    inputs:
      trade: {type: choice, from: trades}
    values:
      grants: trade.grants
    examples:
      - {name: Second, based_on: First, verdict: legal}
      - {name: First, given: {trade: broker}, expect: {grants: {haggle: 1, swim: 1}}}
"""


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ("trade: broker", "trade: borker", "'borker' is not on offer for 'trade'; did you mean 'broker'?"),
        ("haggle: 1", "hagle: 1", "grants has no 'hagle'; did you mean 'haggle'?"),
        ("haggle: 1", "haggle: 2", "expected grants.haggle to be 2, got 1"),
        (", swim: 1", "", "grants also has 'swim: 1', which is not expected"),
    ],
)
def test_a_slip_in_an_example_is_one_message_under_its_name(old, new, advice):
    assert (
        only_message({"calculators/it.yaml": EXAMPLES.replace(old, new)}).text == f"example 'First': {advice}"
    )
