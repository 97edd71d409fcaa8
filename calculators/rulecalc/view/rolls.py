"""A roll: the chance of each outcome, its chart, and dice to throw or to type in."""

from collections.abc import Collection

from rulecalc.dice.faces import write_face
from rulecalc.dice.odds import Odds
from rulecalc.dice.pool import Handful
from rulecalc.dice.throw import Fall, Throw
from rulecalc.errors import InputError, TooLarge
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import percent, show
from rulecalc.model.parts import Roll, ValueCell
from rulecalc.view.chances import chance_working
from rulecalc.view.chart import chart
from rulecalc.view.context import ViewContext, button
from rulecalc.view.markup import Content, Html, el
from rulecalc.view.throws import CHANGED, is_outdated

_LONGEST_FRACTION = 10**9


def named_outcomes(roll: Roll) -> list[ValueCell]:
    return [outcome for outcome in roll.outcomes.values() if outcome.show != "hidden"]


def roll_panel(
    context: ViewContext, filled: FilledForm, roll: Roll, elsewhere: Collection[str]
) -> Html | None:
    name, odds = filled.prefix + roll.id, filled.result(roll.id)
    if odds is None or (roll.outcomes and not named_outcomes(roll)):
        return None
    outcomes = [outcome for outcome in named_outcomes(roll) if f"{roll.id}.{outcome.id}" not in elsewhere]
    chances = el("div.values", [outcome_html(context, filled, roll, outcome) for outcome in outcomes])
    title = el("p.roll-title", el("b", roll.label), " ", context.rule_link(roll.rule))
    if isinstance(odds, Pending) and not _is_refused(filled, roll):
        return el("div.roll", title, chances, None if outcomes else el("p.help", odds.words))
    typed = {die: context.state.faces.get(f"{name}.{die}", "") for die in roll.dice}
    asked = filled.remember(("asked", roll.id), lambda: Fall(roll, filled, typed, None).asked(), typed)
    thrown, verdict = _judged(context, name, Fall(roll, filled, typed, None), asked)
    boxes = [
        faces_box(
            context, f"{name}.{die}", roll.dice[die].label if len(roll.dice) > 1 else "Your dice", handful
        )
        for die, handful in asked.items()
    ]
    is_unlogged = "line" in context.state.thrown.get(name, {})
    roller = button(
        "Roll", "throw", name, look="primary", spoken=f"Roll: {roll.label}", identity=context.id("roll", name)
    )
    return el(
        "div.roll",
        title,
        chances,
        el("div.throw", roller, boxes, button("Log it", "log_throw", name) if is_unlogged else None),
        # A new id starts the flash again, so that two equal rolls still look like two.
        el(
            "p.thrown",
            verdict,
            id=context.id("thrown", f"{name}.{context.state.throws}"),
            data_thrown=filled.by_number(name),
        ),
        chart(context, name, odds, thrown) if isinstance(odds, Odds) else None,
    )


def outcome_html(context: ViewContext, filled: FilledForm, roll: Roll, outcome: ValueCell) -> Html | None:
    name, odds, label = filled.numbered + outcome.id, filled.result(roll.id), el("span.label", outcome.label)
    if isinstance(odds, Pending):
        words = "Too many ways to count" if _is_refused(filled, roll) else odds.words
        return el("div.value.pending", label, " ", el("b", "–", data_odds=name), " ", el("small", words))
    if not isinstance(odds, Odds) or outcome.id not in odds.outcomes:
        return None
    chance = odds.chance(outcome.id)
    exact = el("small", str(chance)) if chance.denominator < _LONGEST_FRACTION else None
    summary = el(
        "span.value", label, " ", el("span.odds", el("b", percent(chance)), " ", exact, data_odds=name)
    )
    return context.fold(
        "working",
        f"{filled.prefix}{roll.id}.{outcome.id}",
        summary,
        lambda: chance_working(context, odds, outcome),
    )


def _is_refused(filled: FilledForm, roll: Roll) -> bool:
    return any(
        isinstance(error, TooLarge) and error.path == roll.path for error in filled.run.errors.values()
    )


def _judged(
    context: ViewContext, name: str, fall: Fall, asked: Collection[str]
) -> tuple[Throw | None, Content]:
    if held := context.state.thrown.get(name):
        thrown = Throw(**held["throw"])
        if is_outdated(context.filled, name, held):  # It has no place on the chart of the new odds.
            return None, [_verdict(thrown), " ", el("small.outdated", CHANGED)]
        context.spoken.append(f"{thrown.summary}. {thrown.verdict}")
        return thrown, _verdict(thrown)
    if asked and not any(fall.typed[die].strip() for die in asked):
        return None, el("span.label", "Roll here, or type what your own dice show.")
    try:
        certain = attempt(fall.run, fall.roll.path, fall.throw, None)
    except InputError as error:
        context.spoken.append(str(error))
        return None, el("span.label", str(error))
    return certain, certain and _verdict(certain)


def _verdict(thrown: Throw) -> Content:
    return [el("b.met" if thrown.met else "b", thrown.verdict), " ", el("span", thrown.summary)]


def faces_box(context: ViewContext, key: str, whose: str, handful: Handful) -> Html:
    first, *others = handful.dice
    one_number = not (others or first.exploding or first.rerolled or first.symbols) and min(first.faces) >= 0
    box = el(
        "input",
        type="text",
        id=context.id("faces", key),
        value=context.state.faces.get(key, ""),
        placeholder=f"e.g. {_sample(handful)}",
        inputmode="numeric" if one_number else None,
        data_types="faces",
        data_for=key,
    )
    is_total = others and handful.plus and context.state.faces.get(key, "").strip().lstrip("+-−").isdigit()
    advice = f"Type the dice alone. We add the {show(handful.plus)}." if is_total else ""
    return el("label", el("small", f"{whose} ({handful.notation})"), box, advice and el("small", advice))


def _sample(handful: Handful) -> str:
    shown = []
    for at, die in enumerate(handful.dice[:6]):
        start = 0 if die.shape == "fudge" else len(die.faces) // 2
        shown.append(write_face(die, die.faces[(start - at - 1) % len(die.faces)]))
    return " ".join(shown)
