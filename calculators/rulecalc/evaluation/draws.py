"""Reading a draw: its answer is the number rolled, and its value the row of a table."""

from collections.abc import Iterator

from rulecalc.errors import RulesError
from rulecalc.evaluation.game_values import Fields, RowAt, TableValue
from rulecalc.evaluation.inputs import Answer, read_number
from rulecalc.evaluation.linked_pages import page_linked_from
from rulecalc.evaluation.plain_prose import plain_prose
from rulecalc.evaluation.run import Env, Run
from rulecalc.fields import field_values
from rulecalc.fields.base import Piece
from rulecalc.language.display import show
from rulecalc.language.totals import possible_totals, table_dice, zero_stands_for
from rulecalc.language.values import Context, Value, as_whole, kind_of
from rulecalc.model.form import DrawInput
from rulecalc.model.records import Record, Table
from rulecalc.model.source import CellFormula, Formula, Link, Prose, Wording


class DrawnRow(RowAt):
    """It is shown as its first column that holds anything."""

    def __init__(self, row: Fields, rolled: int, total: int, run: Run) -> None:
        self.rolled, self.total, self._env = rolled, total, Env(run, run, {})
        self.columns = run.provenance.apart(lambda: list(_in_words(row, run)))[0]
        """The label and words of each that a reader sees."""
        super().__init__(row, total)
        self.name = self.columns[0][1] if self.columns else "Nothing"

    def member(self, name: str, run: Context) -> Value:
        if name in self.record.fields or name not in DrawInput.MEMBERS:
            return super().member(name, run)
        if name == "page":
            return page_linked_from(self.record, self.game_values, lambda it: show(self._env.evaluate(it)))
        return self.rolled if name == "rolled" else self.total

    def __str__(self) -> str:
        """How it is stored."""
        return str(self.rolled)


def table_for(field: DrawInput, env: Env) -> TableValue | None:
    """A table's id means that table, even where an input or a value has the same one."""
    name = field.table.text.strip().removeprefix("tables/")
    table = env.run.find(name) if name in env.run.game.tables else env.evaluate(field.table)
    if table is not None and not isinstance(table, TableValue):
        raise RulesError(f"a table is needed here, not {kind_of(table)}", field.table.path)
    return table


def read_draw(field: DrawInput, answer: Answer, env: Env) -> DrawnRow | None:
    if not (table := table_for(field, env)):
        answer.asked = False
        return None
    dice = table_dice(table.table)
    totals = possible_totals(dice)
    try:
        typed = read_number(field, answer, env)
    finally:
        if box := answer.boxes.get(""):
            answer.options = totals
            answer.boxes[""] = box._replace(low=totals[0], high=totals[-1])
    if typed is None:
        return None
    if (rolled := as_whole(typed) or zero_stands_for(dice)) not in totals:
        answer.refuse(field, f"{field.label}: {dice.name} cannot come to {show(rolled)}{_reach(totals)}.")
    total = rolled + (as_whole(env.evaluate(field.plus)) if field.plus else 0)
    if not table.has(total):
        answer.refuse(field, _off_the_table(field, table.table, rolled, total))
    return DrawnRow(table.at(total, env.run), rolled, total, env.run)


def _reach(totals: tuple[int, ...]) -> str:
    has_gaps = len(totals) <= totals[-1] - totals[0]
    return "" if has_gaps else f"; enter {show(totals[0])} to {show(totals[-1])}"


def _off_the_table(field: DrawInput, table: Table, rolled: int, total: int) -> str:
    return (
        f"{field.label}: {show(rolled)} counts as {show(total)} here, and {table.name} has no row for that."
    )


def _in_words(row: Fields, run: Run) -> Iterator[tuple[str, str]]:
    env = Env(run, run, {})

    def words(piece: Piece) -> str:
        match piece:
            case Link():
                return run.game.find(piece).name
            case Prose():
                return plain_prose(
                    run.game, piece, lambda it: env.say(Wording(f"{{{{{it.text}}}}}", it.path))
                )
            case Record():
                return ", ".join(
                    f"{label} {said}" for label, said in _in_words(row.nested(row.name, piece), run)
                )
        return piece if isinstance(piece, str) else ""

    def evaluate(formula: Formula) -> Value:
        return row.member(formula.column, run) if isinstance(formula, CellFormula) else env.evaluate(formula)

    for value in field_values(row.record).values():
        if not (value.field.hidden or value.is_empty):
            between = "; " if value.records() else ""
            if said := between.join(map(words, value.shown(evaluate))):
                yield "" if value.field.unlabelled else value.field.label, said
