"""Links from a result to another calculator, filled in."""

import json
from collections.abc import Iterator
from functools import lru_cache, partial

from rulecalc.evaluation.answers import as_answer
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.run import Env, Run
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.values import Value, as_key
from rulecalc.model.calculator import Calculator
from rulecalc.model.game import Game
from rulecalc.model.parts import Opener, ValueCell
from rulecalc.results.documents import Document
from rulecalc.results.result import fill_form
from rulecalc.view.action_buttons import buttons_beside
from rulecalc.view.context import ViewContext
from rulecalc.view.markup import Html, el


def openers(context: ViewContext, filled: FilledForm, value: ValueCell, **names: Value) -> Html | None:
    """They are one element, so that on a narrow sheet they move to the next line together."""
    found = list(_openers(context, filled, value, **names))
    return el("span.openers", found) if found else None


def _openers(context: ViewContext, filled: FilledForm, value: ValueCell, **names: Value) -> Iterator[Html]:
    subject = show(names["key"]) if names else value.label
    key = as_key(names["key"]) if names else None
    yield from buttons_beside(context, filled, value, key)
    for opener in value.opens:
        draw = partial(_link, context.root, opener, filled.env(**names), subject)
        work = partial(attempt, filled.run, value.path, draw, None)
        # By itself, since it often reads far more than the figure that it stands beside.
        if link := filled.remember((opener, key), work, (context.root, subject)):
            yield link


def _link(root: str, opener: Opener, env: Env, subject: str) -> Html | None:
    if opener.when and not env.evaluate(opener.when):
        return None
    given = {name: as_answer(env.evaluate(formula)) for name, formula in opener.given.items()}
    game = env.run.game
    target = game.calculator(opener.calculator.text.removeprefix("calculators/"))
    address = _address(game, target, json.dumps(given), tuple(env.run.readings.items()))
    return _link_html(env.say(opener.label) if opener.label else target.name, root + address, subject)


@lru_cache(maxsize=256)
def _link_html(words: str, href: str, subject: str) -> Html:
    return el("a.button.opener", words, href=href, aria_label=f"{words}: {subject}", data_no_preview=True)


@lru_cache(maxsize=256)
def _address(game: Game, target: Calculator, packed: str, pairs: tuple[tuple[str, str], ...]) -> str:
    given, readings = json.loads(packed), dict(pairs)
    answers = normalised_answers(fill_form(Run(game, readings), target.form, given))
    return (
        f"{game.address(target)}#{Document(game.id, target.id, answers, readings).made_in(game).fragment()}"
    )
