"""A draw on a table, and the button that rolls a whole form."""

from itertools import pairwise

from rulecalc.evaluation.draws import DrawnRow, table_for
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer
from rulecalc.evaluation.pending import Pending
from rulecalc.language.dice_in_text import dice_in
from rulecalc.language.display import show
from rulecalc.language.totals import table_dice
from rulecalc.language.values import as_whole
from rulecalc.model.form import DrawInput
from rulecalc.view.context import ViewContext, button
from rulecalc.view.markup import Content, el
from rulecalc.view.numbers import number_control


def generate_button(context: ViewContext) -> Content:
    if not (words := context.calculator.generate):
        return None
    return el("div.buttons", button(words, "generate", look="primary", identity=context.id("generate")))


def draw_field(
    context: ViewContext, filled: FilledForm, field: DrawInput, answer: Answer, notes: str
) -> Content:
    name, row = filled.prefix + field.id, filled.result(field.id)
    rule = context.rule_link(field.rule)
    if not answer.boxes:
        waiting = el("p.help", row.words) if isinstance(row, Pending) else None
        return [el("div.caption", el("span.name", field.label), " ", rule), waiting]
    lookup = table_for(field, filled.env_of(field.id))
    assert lookup
    label = el("label.name", field.label, for_=context.id("input", name))
    source = el("small", f"{table_dice(lookup.table).name} on ", context.link(lookup.table))
    return [
        el("div.caption", label, " ", rule, source),
        number_control(context, filled, field, answer, notes),
        _row(context, filled, name, row) if isinstance(row, DrawnRow) else None,
    ]


def is_sparse(answer: Answer) -> bool:
    """As d66 has, which makes stepping by one no use."""
    totals = [as_whole(total) for total in answer.options or ()]
    return bool(totals) and totals[-1] - totals[0] >= len(totals)


def _with_dice(words: str, letter: str) -> Content:
    """They roll on a tap, as they do in the table itself."""
    ends = [0, *(end for span in dice_in(words, letter) for end in span), len(words)]
    return [
        el("u.dice", words[start:end], role="button", tabindex=0, title="Roll")
        if at % 2
        else words[start:end]
        for at, (start, end) in enumerate(pairwise(ends))
    ]


def _row(context: ViewContext, filled: FilledForm, name: str, row: DrawnRow) -> Content:
    if context.last_changed == name:
        context.spoken.append(row.name)
    letter = context.game.die_letter
    plus = row.total - row.rolled
    total = f"{show(row.rolled)} {'−' if plus < 0 else '+'} {show(abs(plus))} = {show(row.total)}"
    return el(
        "p.drawn",
        el("small", total, ": ") if plus else None,
        el("b", _with_dice(row.name, letter), dir="auto", data_value=filled.by_number(name)),
        [
            [" ", el("span", el("small", label), " ", _with_dice(words, letter))]
            for label, words in row.columns[1:]
        ],
    )
