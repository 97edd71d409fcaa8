"""The sheet as Markdown, to paste into notes or a chat."""

from collections.abc import Iterator
from typing import assert_never

from rulecalc.escaping import markdown_text
from rulecalc.language.display import percent
from rulecalc.model.form import Input
from rulecalc.results.report import VERDICTS, problem_text
from rulecalc.results.result import Result
from rulecalc.results.shapes import Answered, ByKey, Chances, Grid, RowList, Shape, Single, Waiting
from rulecalc.results.sheet import sheet_blocks


def as_markdown(result: Result, name: str) -> str:
    calculator, filled = result.calculator, result.filled
    filled.run.renew_steps()
    parts = [
        f"# {_text(name.strip() or calculator.name)}",
        f"{_text(filled.run.game.full_name)}: {VERDICTS[result.verdict]}",
    ]
    parts.append("\n".join(f"- Note: {_text(problem_text(problem))}" for problem in result.problems))
    for block, items in sheet_blocks(calculator, filled):
        shared = [item for item in items if not (isinstance(item.cell, Input) and item.cell.private)]
        if not block.screen_only and (lines := [line for item in shared for line in _lines(item.shape)]):
            parts += [f"## {_text(block.name)}", "\n".join(lines).strip()]
    return "\n\n".join(filter(None, parts)) + "\n"


def _text(words: str) -> str:
    """Never the first thing on a line, so only marks that work within one need escaping."""
    lines = (line.expandtabs(1).strip() for line in words.splitlines())
    return markdown_text(" / ".join(filter(None, lines)))


def _lines(shape: Shape | None) -> Iterator[str]:
    match shape:
        case None | Waiting():
            return
        case Single():
            yield f"{_start(shape.label)} {_text(shape.text())}{_aside(shape.note())}"
        case Answered():
            yield f"{_start(shape.label)} {_text(shape.text())}"
        case ByKey():
            yield _start(shape.label)
            for line in shape.amounts():
                aside = _aside(line.note, line.origins_in_brief)
                yield f"  - **{_text(line.name)}** {_text(line.text)}{aside}"
        case Grid():
            headings, *rows = shape.texts()
            table = [headings, ["---"] * len(headings), *rows]
            yield from ("", *(f"| {' | '.join(map(_text, row))} |" for row in table), "")
        case RowList():
            yield _start(shape.label)
            for row, summary in shape.summaries():
                yield f"  - **{_text(row.name)}** {_text(summary)}".rstrip()
        case Chances():
            for outcome, chance in shape.outcomes():
                yield f"{_start(outcome.label)} {_text(percent(chance))}"
        case _:
            assert_never(shape)


def _start(label: str) -> str:
    return f"- **{_text(label)}:**"


def _aside(*notes: str) -> str:
    return f" ({_text('; '.join(filter(None, notes)))})" if any(notes) else ""
