"""What a game's hints come to for the answers so far. One that cannot be worked out yet says nothing."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from rulecalc.evaluation.draws import DrawnRow
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.game_values import TableValue
from rulecalc.evaluation.run import Run
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.values import Value, as_list, as_number, as_whole
from rulecalc.model.form import Input, PointsInput

T = TypeVar("T")
_HEAVIEST = 10**9


def weight_of(filled: FilledForm, field: Input, option: Value) -> float:
    if not (formula := field.chance and field.chance.weight):
        return 1
    env = filled.env(**{"key" if isinstance(field, PointsInput) else "option": option})

    def work_out() -> float:
        return float(max(0, min(as_number(env.evaluate(formula) or 0), _HEAVIEST)))

    return attempt(filled.run, formula.path, work_out, 1.0)


def between(filled: FilledForm, field: Input) -> range | None:
    if not (ends := field.chance.between if field.chance else ()):
        return None

    def work_out() -> range:
        low, high = (as_whole(filled.env().evaluate(end)) for end in ends)
        return range(min(low, high), high + 1)

    return attempt(filled.run, ends[0].path, work_out, None)


def in_random_order(things: Sequence[T], weights: Sequence[float], random: Random) -> Iterator[T]:
    """The heavier tend to come first. Those that weigh nothing never come."""
    left = [pair for pair in zip(things, weights, strict=True) if pair[1]]
    while left:
        [at] = random.choices(range(len(left)), [weight for _, weight in left])
        yield left.pop(at)[0]


def words_for(filled: FilledForm, field: Input, random: Random, count: int = 1) -> list[str]:
    """Up to that many different texts."""
    if not (formula := field.chance and field.chance.words):
        return []

    def draw(source: Value) -> list[str]:
        if isinstance(source, TableValue):
            texts = [drawn_words(source, filled.run, random) for _ in range(3 * count)]
        else:
            texts = [show(it) for it in as_list(source or ())]
            random.shuffle(texts)
        return list(dict.fromkeys(filter(None, texts)))[:count]

    source = partial(filled.env_of(field.id).evaluate, formula)
    return attempt(filled.run, formula.path, lambda: draw(source()), [])


def drawn_words(table: TableValue, run: Run, random: Random) -> str:
    """Each column is drawn by itself, so that twenty first names and twenty last names make four hundred."""
    words = []
    for column in table.table.columns.values():
        row = DrawnRow(table.written_row(random.choice(table.table.rows).key), 0, 0, run)
        words += [said for label, said in row.columns if label == column.label]
    return " ".join(words)
