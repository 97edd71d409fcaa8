"""The sheet as Markdown, to paste into notes or a chat."""

import re
from collections.abc import Iterator

from rulecalc.dice.odds import Odds
from rulecalc.evaluation.page import Page, Rows
from rulecalc.evaluation.pending import Pending
from rulecalc.language.display import percent, show
from rulecalc.model.form import Cell
from rulecalc.model.parts import Value
from rulecalc.report import VERDICTS, problem_text
from rulecalc.result import Result
from rulecalc.view.figures import in_brief, is_table, origins_of, table_headings
from rulecalc.view.sheet import blocks, is_empty

# Every mark that starts markup in a line, and those that make chats and GitHub link a word.
_MARKS = re.compile(r"[\\`*_\[\]<>|~&#@$]|:(?=\S)|(?<=www)\.", re.IGNORECASE)


def as_markdown(result: Result, name: str) -> str:
    calculator, page = result.calculator, result.page
    parts = [
        f"# {_text(name.strip() or calculator.name)}",
        f"{_text(page.run.game.name)}: {VERDICTS[result.verdict]}",
    ]
    parts.append("\n".join(f"- Note: {_text(problem_text(problem))}" for problem in result.problems))
    for block, cells in blocks(calculator, page):
        if lines := [line for cell in cells for line in _lines(page, cell)]:
            parts += [f"## {_text(block.name)}", "\n".join(lines).strip()]
    return "\n\n".join(filter(None, parts)) + "\n"


def _text(words: str) -> str:
    """Never the first thing on a line, so only marks that work within one need escaping."""
    return " / ".join(filter(None, map(str.strip, _MARKS.sub(r"\\\g<0>", words).splitlines())))


def _lines(page: Page, cell: Cell) -> Iterator[str]:
    result, label = page.result(cell.id), f"**{_text(cell.label)}:**"
    signed, unit = getattr(cell, "signed", False), getattr(cell, "unit", "")
    if isinstance(result, Pending) or is_empty(result):
        return
    if is_table(result):
        headings = table_headings(result)
        rows = [[show(row.get(heading, "")) for heading in headings] for row in result]
        table = [list(map(show, headings)), ["---"] * len(headings), *rows]
        yield from ("", *(f"| {' | '.join(map(_text, row))} |" for row in table), "")
    elif isinstance(result, Rows):
        yield f"- {label}"
        for row in result.rows:
            yield f"  - **{_text(row.name)}** {_text(row.say(result.field.summary))}".rstrip()
    elif isinstance(result, Odds):
        for name, outcome in result.outcomes.items():
            yield f"- **{_text(outcome.label)}:** {_text(percent(result.chance(name)))}"
    elif isinstance(result, dict) and isinstance(cell, Value):
        yield f"- {label}"
        for key, amount in result.items():
            notes = [page.say(cell.note, key=key), in_brief(origins_of(page, cell, result, key))]
            yield f"  - **{_text(show(key))}** {_text(show(amount, signed, unit))}{_aside(notes)}"
    else:
        note = page.say(cell.note) if isinstance(cell, Value) else ""
        yield f"- {label} {_text(show(result, signed, unit))}{_aside([note])}"


def _aside(notes: list[str]) -> str:
    return f" ({_text('; '.join(filter(None, notes)))})" if any(notes) else ""
