"""`rulewright calc --random`."""

import json
import secrets
from collections.abc import Callable, Iterator

import click

from rulecalc import Result
from rulecalc.tooling import Finished, as_typed, finish, why_it_stopped
from rulewright.printable import printable, printable_lines

MOST_AT_ONCE = 10_000


class NoLegalResult(click.ClickException):
    exit_code = 3


def at_random_from(given: Result, seed: int | None, count: int) -> Iterator[tuple[Finished, int]]:
    """Each with its own seed, which makes it again."""
    first, run = secrets.randbelow(10**9) if seed is None else seed, given.filled.run
    for own in range(first, first + count):
        finished = finish(run.game, given.calculator, given.filled.given, own, run.readings)
        if finished.ending != "finished":
            raise NoLegalResult(printable(why_it_stopped(finished)))
        yield finished, own


def described(
    finished: Finished, seed: int, as_json: bool, is_brief: bool, working: Callable[[Result], str]
) -> str:
    result = finished.result
    left = [{"id": it.id, "at": it.at_by_number, "message": it.message} for it in finished.left]
    if as_json:
        whole = result.to_json() | {
            "answers": finished.answers,
            "name": finished.name,
            "seed": seed,
            "left": left,
        }
        return json.dumps(whole, indent=None if is_brief else 2)
    answers = " ".join(as_typed(result.calculator.form, finished.chosen))
    if is_brief:
        to_do = "".join(f" # {it['message']}" for it in left)
        return printable(f"{finished.name or f'Seed {seed}'}: {answers}{to_do}")
    lines = [finished.name] * bool(finished.name) + [working(result), ""]
    lines += [f"Left for you: {it['message']}" for it in left]
    lines += [f"Answers: {answers}"] * bool(result.calculator.saves)
    return printable_lines("\n".join([*lines, f"Seed: {seed}"]))
