"""Results that an edit moves, found by working out the same answers under both revisions."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rulecalc import load_game
from rulewright.comparing.cases import CalculatorPair, Case, ComparedCase, example_cases
from rulewright.comparing.outputs import Move
from rulewright.comparing.pairing import pair_up
from rulewright.diff.descriptions import (
    describe_examples,
    describe_moves,
    describe_no_longer_legal,
    describe_sample,
)
from rulewright.diff.findings import Finding
from rulewright.diff.sample import sample, simplest
from rulewright.loading import LoadedGame


@dataclass
class ResultFindings:
    no_longer_legal: list[Finding] = field(default_factory=list)
    moved: list[Finding] = field(default_factory=list)
    tried: int = 0


def results(old: LoadedGame, new: LoadedGame, mentioned: AbstractSet[str]) -> ResultFindings:
    """`mentioned` holds the ids and numbers that the edit mentions. Each calculator has a core to itself."""
    pairs = pair_up(old.game.calculators, new.game.calculators)
    ids = [(pair.old.id, pair.new.id) for pair in pairs if pair.old and pair.new]
    found = ResultFindings()
    with ProcessPoolExecutor(max(1, min(len(ids), os.cpu_count() or 1))) as pool:
        for part in pool.map(partial(_compare_by_id, old.data, new.data, mentioned), ids):
            found.no_longer_legal += part.no_longer_legal
            found.moved += part.moved
            found.tried += part.tried
    return found


def _compare_by_id(
    old_data: Any, new_data: Any, mentioned: AbstractSet[str], ids: tuple[str, str]
) -> ResultFindings:
    old, new = load_game(old_data), load_game(new_data)
    return _compare(CalculatorPair(old, new, old.calculators[ids[0]], new.calculators[ids[1]]), mentioned)


def _compare(calculators: CalculatorPair, mentioned: AbstractSet[str]) -> ResultFindings:
    examples = _examples(calculators)
    compared_cases = list(sample(calculators, [Case(), *examples], mentioned))
    found = ResultFindings(tried=len(compared_cases))
    as_written = [compared for case in examples if (compared := calculators.compare(case, normalise=False))]
    no_longer_legal = [compared for compared in as_written if compared.stops_being_legal]
    found.no_longer_legal += describe_no_longer_legal(calculators, no_longer_legal)
    shown = [
        compared
        for compared in as_written
        if compared not in no_longer_legal and not compared.case.hidden and compared.visible
    ]
    lines = [
        *describe_sample(
            calculators, _simplest_cases(calculators, compared_cases, [*shown, *no_longer_legal])
        )
    ]
    # The sample gives both revisions the same answers, so a new default shows only on a blank form.
    if not lines and (blank := calculators.compare(Case(), normalise=False)) and blank.visible:
        lines.append(describe_moves("With nothing entered", blank.visible))
    if not (lines or shown or no_longer_legal):
        shown = [compared for compared in as_written if compared.visible]
    lines += describe_examples(shown)
    if lines:
        found.moved.append(Finding(calculators.new.name, details=tuple(lines)))
    return found


def _examples(calculators: CalculatorPair) -> list[Case]:
    """An example that was itself edited runs as it used to be, like a character saved before the edit."""
    old = example_cases(calculators.old_game, calculators.old)
    names = {case.example.name for case in old if case.example}
    new = example_cases(calculators.new_game, calculators.new)
    return [*old, *(case for case in new if case.example and case.example.name not in names)]


def _simplest_cases(
    calculators: CalculatorPair, compared_cases: Sequence[ComparedCase], described: Sequence[ComparedCase]
) -> Iterator[tuple[ComparedCase, Move]]:
    """The simplest case of each result that moves. Hidden ones count only if nothing else moves."""
    only_hidden = not any(compared.visible for compared in compared_cases)
    by_topic: dict[tuple[str, ...], list[ComparedCase]] = defaultdict(list)
    for compared in compared_cases:
        for move in compared.moves if only_hidden else compared.visible:
            by_topic[move.output.topic].append(compared)
    in_examples = {move.output.topic for compared in described for move in compared.visible}
    for topic, found in by_topic.items():
        compared, move = simplest(calculators, min(found, key=_length_to_describe), topic)
        if not (compared.case.example and topic in in_examples):
            yield compared, move


def _length_to_describe(compared: ComparedCase) -> int:
    # Naming an example sends the reader off to look it up, which is worse than a good many answers.
    return len(compared.case.replaced) + len(compared.case.readings) + (20 if compared.case.example else 0)
