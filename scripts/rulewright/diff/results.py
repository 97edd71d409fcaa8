"""Results that an edit moves, found by working out the same answers under both revisions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from contextlib import suppress
from dataclasses import dataclass, field

from rulecalc import Game, InputError
from rulecalc.errors import RulesError
from rulecalc.evaluation.page import open_page
from rulecalc.evaluation.run import Run
from rulecalc.examples import run_example
from rulecalc.model.calculator import Example
from rulecalc.model.game import follow
from rulewright.diff.figures import Move
from rulewright.diff.findings import Finding
from rulewright.diff.pairing import pair_up
from rulewright.diff.sample import sample, simplest
from rulewright.diff.slots import slots
from rulewright.diff.trials import Bench, Case, Trial

READABLE_INPUTS = 4
_LEGAL = ("legal", "gm")


@dataclass
class Results:
    no_longer_legal: list[Finding] = field(default_factory=list)
    moved: list[Finding] = field(default_factory=list)
    tried: int = 0


def results(old: Game, new: Game, favoured: AbstractSet[str]) -> Results:
    """`favoured` holds the ids and numbers that the edit mentions."""
    found = Results()
    for pair in pair_up(old.calculators, new.calculators):
        if pair.old and pair.new:
            _compare(Bench(old, new, pair.old, pair.new), favoured, found)
    return found


def _compare(bench: Bench, favoured: AbstractSet[str], found: Results) -> None:
    examples = _examples(bench)
    trials = list(sample(bench, [Case(), *examples], favoured))
    found.tried += len(trials)
    lines = list(_sampled(bench, trials))
    # The sample gives both revisions the same answers, so a new default shows only on a blank form.
    if not lines and (blank := bench.run(Case(), settle=False)):
        lines += (_finding(move, "with nothing entered") for move in _visible(blank.moves))
    for case in examples:
        if not (case.example and (trial := bench.run(case, settle=False))):
            continue
        if trial.before.verdict in _LEGAL and trial.after.verdict not in _LEGAL:
            title, details = f"{bench.new.name}, {_title(case.example)}", map(_finding, _visible(trial.moves))
            found.no_longer_legal.append(
                Finding(title, trial.before.verdict, trial.after.verdict, (*details,))
            )
        elif not (case.example.hidden and lines) and (moves := _visible(trial.moves)):
            lines.append(Finding(f"In the {_title(case.example)}", details=tuple(map(_finding, moves))))
    if lines:
        found.moved.append(Finding(bench.new.name, details=tuple(lines)))


def _examples(bench: Bench) -> list[Case]:
    """An example that was itself edited runs as it used to be, like a character saved before the edit."""
    cases: dict[str, Case] = {}
    for game, calculator in ((bench.old_game, bench.old), (bench.new_game, bench.new)):
        for example in sorted(calculator.examples, key=lambda example: example.hidden):
            if example.name not in cases:
                with suppress(InputError, RulesError):
                    run = run_example(game, calculator, example)
                    cases[example.name] = Case(example, run.answers, run.readings)
    return list(cases.values())


def _title(example: Example) -> str:
    return f"example “{example.name}”"


def _finding(move: Move, *circumstances: str) -> Finding:
    return Finding(", ".join([move.figure.label, *circumstances]), move.before, move.after)


def _visible(moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if not move.figure.hidden]


def _sampled(bench: Bench, trials: Sequence[Trial]) -> Iterator[Finding]:
    """One line for each result that moves. Hidden values count only if nothing else shows the change."""
    only_hidden = not any(_visible(trial.moves) for trial in trials)
    witnesses: dict[tuple[str, ...], list[Trial]] = defaultdict(list)
    for trial in trials:
        for move in trial.moves if only_hidden else _visible(trial.moves):
            witnesses[move.figure.topic].append(trial)
    for topic, found in witnesses.items():
        trial, move = simplest(bench, min(found, key=_length_to_tell), topic)
        yield _finding(move, *_inputs(bench, trial, move))


def _length_to_tell(trial: Trial) -> int:
    # Naming an example sends the reader off to look it up, which is worse than a good many answers.
    return len(trial.case.edits) + len(trial.case.readings) + (20 if trial.case.example else 0)


def _inputs(bench: Bench, trial: Trial, move: Move) -> list[str]:
    """What was changed to get this move and, if they are few, the other answers that the result reads."""
    case, page = trial.case, trial.before.page
    named = {slot.name: slot for slot in slots(page) if slot.name in case.edits}
    if not case.example and move.key.cell and not move.key.place:
        fresh = open_page(Run(bench.old_game, case.readings), page.form, page.given)
        fresh.result(move.key.cell)
        read = {slot.name: slot for slot in slots(fresh, only_read=True) if slot.current}
        named = read | named if len(read | named) <= READABLE_INPUTS else named
    words = [_title(case.example)] if case.example else []
    words += (slot.words(move.key.place) for slot in named.values())
    for ruling_id, reading in case.readings.items():
        if (ruling := follow(ruling_id, bench.old_game.rulings)) and reading != ruling.default:
            words.append(f"{ruling.name} read as “{ruling.readings[reading]}”")
    return words or ["with the default answers"]
