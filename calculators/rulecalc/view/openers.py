"""Links from a result to another calculator, filled in."""

import json
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from rulecalc.documents import Document
from rulecalc.evaluation.page import Page, open_page
from rulecalc.evaluation.run import Env, Run
from rulecalc.evaluation.scope import attempt
from rulecalc.evaluation.settled import settled_answers
from rulecalc.language.data import answer_for
from rulecalc.language.display import show
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game
from rulecalc.model.parts import Opener, Value
from rulecalc.view.canvas import Canvas
from rulecalc.view.markup import Html, el


def openers(canvas: Canvas, page: Page, value: Value, **names: Any) -> Iterator[Html]:
    subject = show(names["key"]) if names else value.label
    for opener in value.opens:
        draw = partial(_link, canvas, opener, page.env(**names), subject)
        if link := attempt(page.run, value.path, draw, None):
            yield link


def _link(canvas: Canvas, opener: Opener, env: Env, subject: str) -> Html | None:
    if opener.when and not env.evaluate(opener.when):
        return None
    target = canvas.game.calculator(opener.calculator.text.removeprefix("calculators/"))
    given = {name: _as_answer(env.evaluate(formula)) for name, formula in opener.given.items()}
    fragment = _fragment(canvas.game, target, json.dumps([given, env.run.readings]))
    words = env.say(opener.label) if opener.label else target.name
    href = f"{canvas.root}{canvas.game.address(target)}#{fragment}"
    return el("a.button.opener", words, href=href, aria_label=f"{words}: {subject}", data_no_preview=True)


def _as_answer(value: Any) -> Any:
    match value:
        case tuple():
            return [_as_answer(member) for member in value]
        case dict():
            return {str(key): _as_answer(member) for key, member in value.items()}
        case str():
            return answer_for(value)
    return value if value is None or isinstance(value, int) else show(value)


@lru_cache(maxsize=256)
def _fragment(game: Game, target: Calculator, packed: str) -> str:
    given, readings = json.loads(packed)
    answers = settled_answers(open_page(Run(game, readings), target.form, given))
    return Document(game.id, target.id, answers, readings).fragment()
