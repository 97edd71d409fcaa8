"""A seeded sample of answers, and the simplest of them that shows each result moving."""

from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import replace
from random import Random
from typing import Any

from rulecalc import limits
from rulecalc.tooling import questions, wander
from rulewright.comparing.cases import CalculatorPair, Case, ComparedCase
from rulewright.comparing.outputs import Move

CASES = 200
FEWEST_CASES = 40
# Counted in the engine's steps and not in seconds, so that every machine prints the same report.
STEPS = 500_000
WALK = 5


def sample(
    calculators: CalculatorPair, starts: Sequence[Case], mentioned: AbstractSet[str]
) -> Iterator[ComparedCase]:
    """Short walks from the starts, since one answer may open questions for the next step to answer."""
    random = Random(f"{calculators.new_game.id}/{calculators.new.id}")
    compared_starts = [compared for case in starts if (compared := calculators.compare(case))]
    yield from compared_starts
    spent = 0
    for number in range(CASES if compared_starts else 0):
        if spent > STEPS and number >= FEWEST_CASES:
            return
        if number % WALK == 0:
            # Every other walk is from the blank form, whose cases take the fewest words to describe.
            here = compared_starts[0] if number % (2 * WALK) == 0 else random.choice(compared_starts)
        runs = here.before.filled.run, here.after.filled.run
        left = min(run.steps_left + run.odds_steps_left for run in runs)
        spent += limits.STEPS + limits.ODDS_STEPS_IN_ALL - left
        # What the edit mentions is where results are likely to move.
        replaced = {**here.case.replaced, **wander(here.before.filled, random, mentioned)}
        case = replace(here.case, replaced=replaced, readings=_readings(here, random))
        if compared := calculators.compare(case):
            here = compared
            yield compared


def _readings(here: ComparedCase, random: Random) -> Mapping[str, str]:
    switches = [ruling for ruling in here.before.rests_on if ruling.readings]
    if not switches or random.random() < 0.6:
        return here.case.readings
    ruling = random.choice(switches)
    return {**here.case.readings, ruling.id: random.choice(list(ruling.readings))}


def simplest(
    calculators: CalculatorPair, compared: ComparedCase, topic: tuple[str, ...]
) -> tuple[ComparedCase, Move]:
    """Take back the example and every answer and reading that the move does not need."""

    def still_moving(**changes: Any) -> ComparedCase | None:
        candidate = calculators.compare(replace(compared.case, **changes))
        return (
            candidate if candidate and any(move.output.topic == topic for move in candidate.moves) else None
        )

    if compared.case.example:
        compared = still_moving(example=None, answers={}) or compared
    for part in ("replaced", "readings"):
        for name in reversed(list(getattr(compared.case, part))):
            fewer = {key: answer for key, answer in getattr(compared.case, part).items() if key != name}
            compared = still_moving(**{part: fewer}) or compared
    # A number far from the usual one distracts: bring it back for as long as the result still moves.
    for name, far in compared.case.replaced.items():
        near = _usual_number(calculators, compared.case, name) if type(far) is int else None
        while near is not None and abs(far - near) > 1:
            middle = (far + near) // 2
            closer = still_moving(replaced={**compared.case.replaced, name: middle})
            compared, near, far = (closer, near, middle) if closer else (compared, middle, far)
    return compared, next(move for move in compared.moves if move.output.topic == topic)


def _usual_number(calculators: CalculatorPair, case: Case, name: str) -> int | None:
    without = calculators.compare(
        replace(case, replaced={key: case.replaced[key] for key in case.replaced if key != name})
    )
    found = (
        (question.current for question in questions(without.before.filled) if question.name == name)
        if without
        else ()
    )
    return next((usual for usual in found if type(usual) is int), None)
