"""The working of a result, with each line linked to its rule."""

from collections.abc import Sequence

from rulecalc.view.canvas import Canvas
from rulecalc.view.markup import Content, Html, el
from rulecalc.working.phrases import Phrase
from rulecalc.working.trace import Working


def working_html(canvas: Canvas, working: Working) -> Content:
    plain = not working.formula and not working.lines
    return [
        el("p.equation", f"{working.shown} = ", phrase_html(canvas, working.formula))
        if working.formula
        else None,
        lines_html(canvas, working.lines),
        el("p.source", "See ", canvas.link(working.rule)) if working.rule else None,
        el("p.source", "There is nothing more to work out.") if plain and not working.rule else None,
    ]


def phrase_html(canvas: Canvas, phrase: Phrase) -> Content:
    return [canvas.link(piece.target, piece.text) for piece in phrase]


def lines_html(canvas: Canvas, lines: Sequence[Working]) -> Content:
    return el("ul.lines", [_line(canvas, line) for line in lines]) if lines else None


def _line(canvas: Canvas, line: Working) -> Html:
    return el(
        "li",
        el("span.line", el("span", canvas.link(line.rule, line.label)), " ", el("b", line.shown)),
        el("small", "= ", phrase_html(canvas, line.formula)) if line.formula else None,
        lines_html(canvas, line.lines),
    )
