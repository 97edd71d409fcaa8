"""A roll: the chance of each outcome, its chart, and dice to throw or to type in."""

from collections.abc import Collection

from rulecalc.dice.odds import Odds
from rulecalc.dice.pool import FUDGE, Pool
from rulecalc.dice.throw import Thrown, judge, write_faces
from rulecalc.errors import InputError
from rulecalc.evaluation.page import Page
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import percent, show
from rulecalc.model.parts import Roll, Value
from rulecalc.view.canvas import Canvas, button
from rulecalc.view.chances import chance_working
from rulecalc.view.chart import chart
from rulecalc.view.markup import Content, Html, el


def named_outcomes(roll: Roll) -> list[Value]:
    return [outcome for outcome in roll.outcomes.values() if outcome.show != "hidden"]


def roll_panel(canvas: Canvas, page: Page, roll: Roll, elsewhere: Collection[str]) -> Html | None:
    name, odds = page.place + roll.id, page.result(roll.id)
    if odds is None or (roll.outcomes and not named_outcomes(roll)):
        return None
    outcomes = [outcome for outcome in named_outcomes(roll) if f"{roll.id}.{outcome.id}" not in elsewhere]
    chances = el("div.values", [outcome_html(canvas, page, roll, outcome) for outcome in outcomes])
    title = el("p.roll-title", el("b", roll.label), " ", canvas.rule_link(roll.rule))
    if isinstance(odds, Pending):
        return el("div.roll", title, chances, None if outcomes else el("p.help", odds.words))
    thrown, verdict = _judged(canvas, name, odds)
    boxes = [_faces_box(canvas, name, odds, die) for die in odds.pools]
    roller = button(
        "Roll", "throw", name, look="primary", spoken=f"Roll: {roll.label}", identity=canvas.id("roll", name)
    )
    return el(
        "div.roll",
        title,
        chances,
        el("div.throw", roller, boxes),
        # A new id starts the flash again, so that two equal rolls still look like two.
        el("p.thrown", verdict, id=canvas.id("thrown", f"{name}.{canvas.state.throws}"), data_thrown=name),
        chart(canvas, name, odds, thrown),
    )


def outcome_html(canvas: Canvas, page: Page, roll: Roll, outcome: Value) -> Html | None:
    name, odds, label = page.place + outcome.id, page.result(roll.id), el("span.label", outcome.label)
    if isinstance(odds, Pending):
        return el("div.value.pending", label, " ", el("b", "–", data_odds=name), " ", el("small", odds.words))
    if odds is None or outcome.id not in odds.outcomes:
        return None
    chance = odds.chance(outcome.id)
    exact = el("small", str(chance))
    summary = el(
        "span.value", label, " ", el("span.odds", el("b", percent(chance)), " ", exact, data_odds=name)
    )
    return canvas.fold(
        "working",
        f"{page.place}{roll.id}.{outcome.id}",
        summary,
        lambda: chance_working(canvas, odds, outcome),
    )


def _judged(canvas: Canvas, name: str, odds: Odds) -> tuple[Thrown | None, Content]:
    faces = {die: canvas.state.faces.get(f"{name}.{die}", "") for die in odds.pools}
    if not any(typed.strip() for typed in faces.values()):
        return None, el("span.label", "Roll here, or type what your own dice show.")
    try:
        thrown = attempt(odds.scope.run, odds.roll.path, lambda: judge(odds, faces), None)
    except InputError as error:
        canvas.spoken.append(str(error))
        return None, el("span.label", str(error))
    if not thrown:
        return None, None
    named = [outcome for outcome in thrown.outcomes if outcome.show != "hidden"]
    words = ", ".join(outcome.label for outcome in named) or (
        odds.roll.otherwise if odds.roll.outcomes else ""
    )
    charted = odds.roll.values.get(odds.roll.chart.text)
    total = f"{charted.label if charted else 'Rolled'} {show(thrown.total)}"
    canvas.spoken.append(f"{total}. {words}")
    marked = next(iter(odds.outcomes.values()), None) in named
    return thrown, [el("b.met" if marked else "b", words), " ", el("span", total)]


def _faces_box(canvas: Canvas, name: str, odds: Odds, die: str) -> Html:
    pool, key = odds.pools[die], f"{name}.{die}"
    whose = odds.roll.dice[die].label if len(odds.pools) > 1 else "Your dice"
    box = el(
        "input",
        type="text",
        id=canvas.id("faces", key),
        value=canvas.state.faces.get(key, ""),
        placeholder=f"e.g. {_sample(pool)}",
        inputmode="numeric" if pool.size == 1 and not pool.exploding and min(pool.faces) >= 0 else None,
        data_types="faces",
        data_for=key,
    )
    return el("label", el("small", f"{whose} ({pool.notation})"), box)


def _sample(pool: Pool) -> str:
    start = 0 if pool.faces == FUDGE else len(pool.faces) // 2
    return write_faces(
        pool, [pool.faces[(start - at - 1) % len(pool.faces)] for at in range(min(pool.size, 6))]
    )
