"""Carrying out a plan: taking the dice in order, and keeping only the figures that later steps need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from math import lcm
from typing import Any

from rulecalc.dice.figures import WHOLE_TYPES, Figures
from rulecalc.dice.held import Held
from rulecalc.dice.measures import ways_to_measures
from rulecalc.dice.steps import Combined, Measure, Rolled, Step, Worked
from rulecalc.dice.tables import ONE_WAY, Combination, Groups, WaysTable, summed

_CALL_COST = 8
_STEP_COST = 100
_NUMBER_TYPES = WHOLE_TYPES | {Fraction, Held}


class Pair(Step):
    """Two figures side by side."""


class Counting:
    def __init__(self, figures: Figures, wanted: Sequence[Step]) -> None:
        self.figures, self.spend, self.wanted = figures, figures.budget.spend, set(wanted)
        self.ways = 1
        """The number of equally likely cases."""
        self.found: dict[Step, dict[Any, int]] = {}
        """The ways to each figure of the wanted steps, each out of its own total."""
        self.at: Step | None = None
        self._home: dict[Step, WaysTable] = {}
        self._reads: dict[Step, list[tuple[str, Step]]] = {}
        """For the steps that are still to do."""
        self._readers: defaultdict[Step, list[Step]] = defaultdict(list)
        self._measures: defaultdict[Step, list[Measure]] = defaultdict(list)
        self._any_order: dict[Step, bool] = {}
        for step in wanted:
            self._schedule(step)

    def _schedule(self, step: Step) -> None:
        reader = step
        if isinstance(step, Measure):
            if step in self._measures[reader := step.rolled]:
                return
            self._measures[reader].append(step)
            self._schedule(reader)
        elif step in self._reads:
            return
        reads = self._reads.setdefault(reader, [])
        for name, needed, guards in step.needs:
            if not (name and (name, needed) in reads) and self.figures.hold(guards):
                reads.append((name, needed))
                self._readers[needed].append(reader)
                self._schedule(needed)

    def work_out(self, step: Step) -> None:
        step = step.rolled if isinstance(step, Measure) else step
        for _, needed in list(self._reads.get(step, ())):
            self.work_out(needed)
        while step in self._reads:
            self.at = step
            table = self._roll(step) if isinstance(step, Rolled) else self._take(step, self._next_reads(step))
            self._use_up(table)

    def _next_reads(self, step: Step) -> list[tuple[str, Step]]:
        """All that it reads; or of a combination, the two terms that are cheapest to put together."""
        reads = self._reads[step]
        if not isinstance(step, Combined):
            return reads
        if self._in_any_order(step):
            reads = sorted(
                reads, key=lambda read: len(self._home[read[1]].ways) * len(self._live(self._home[read[1]]))
            )
        return reads[:2]

    def _in_any_order(self, step: Step) -> bool:
        """Numbers may be added in any order, but lists may not."""
        if step not in self._any_order and (first := self._reads[step][0][1]) in self._home:
            column = self._home[first].columns[first]
            types = set(map(type, column))
            boxed = Held in types and any(type(one) is Held and not one.error for one in column)
            self._any_order[step] = types <= _NUMBER_TYPES and not boxed
        return self._any_order.get(step, False)

    def _use_up(self, table: WaysTable) -> None:
        """Do every step that reads this table alone. None adds a row, and each may free a column."""
        waiting = [reader for column in table.columns for reader in self._readers[column]]
        for step in waiting:
            if step not in self._reads or isinstance(step, Rolled):
                continue
            self.spend(len(self._reads[step]))
            here = [read for read in self._reads[step] if self._home.get(read[1]) is table]
            if isinstance(step, Combined) and len(here) > 1 and self._in_any_order(step):
                here = here[:2]
            elif isinstance(step, Combined) or len(here) < len(self._reads[step]):
                continue
            self._take(step, here)
            waiting += self._readers[next(reversed(table.columns))]

    def _take(self, step: Step, reads: list[tuple[str, Step]]) -> WaysTable:
        self.spend(_STEP_COST)
        read = [needed for _, needed in reads]
        made, tables = self._strike_off(step, reads), self._tables(read)
        whole = isinstance(step, Combined) and all(
            WHOLE_TYPES.issuperset(map(type, self._home[term].columns[term])) for term in read
        )
        if len(tables) == 1:
            (table,) = tables
            table.columns[made] = self._column(step, reads, table, whole)
            return self._settle(table, [made], [made])
        if whole and isinstance(step, Combined) and step.operation == "add":
            one, other = (
                self._home[term].grouped(self._live(self._home[term]), [term], self.spend) for term in read
            )
            table = summed(one, other, made, self.spend)
        else:
            *others, last = [
                ONE_WAY,
                *sorted(self._groups(tables, read), key=lambda groups: len(groups.rows)),
            ]
            first = self._crossed(others[1:])
            names = {needed: name for name, needed in reads}
            order = first.read + last.read
            work, cost = self._worker(step, [names[needed] for needed in order], whole)
            # Lists and pairs have an order.
            turned = not isinstance(step, Worked) and order != read
            table = first.joined(
                last, made, (lambda row: work(row[::-1])) if turned else work, cost, self.spend
            )
        return self._settle(table, table.columns, [made])

    def _column(self, step: Step, reads: list[tuple[str, Step]], table: WaysTable, whole: bool) -> list[Any]:
        self.spend(2 * len(table.ways))
        if isinstance(step, Worked) and len(reads) == 1:
            column = table.columns[reads[0][1]]
            if Held not in map(type, distinct := dict.fromkeys(column)):
                self.spend(len(distinct) * (step.cost + _CALL_COST))
                return list(map(self.figures.each(step, reads[0][0], distinct).__getitem__, column))
        rows = list(table.rows([needed for _, needed in reads]))
        if isinstance(step, Pair):
            return rows
        work, cost = self._worker(step, [name for name, _ in reads], whole)
        self.spend(len(distinct := dict.fromkeys(rows)) * cost)
        return list(map(dict(zip(distinct, map(work, distinct), strict=True)).__getitem__, rows))

    def _worker(self, step: Step, names: list[str], whole: bool) -> tuple[Callable[[Combination], Any], int]:
        if isinstance(step, Worked):
            return self.figures.worker(step.code, names, step.path), step.cost + _CALL_COST
        if isinstance(step, Combined):
            return self.figures.combiner(step, whole), 2 if whole else 2 * _CALL_COST
        return tuple, 1

    def _strike_off(self, step: Step, reads: list[tuple[str, Step]]) -> Step:
        """Note that these are read. Gives the step, or a stand-in for two terms if it has more."""
        left = list(self._reads.pop(step))
        for read in list(reads):
            left.remove(read)
            self._readers[read[1]].remove(step)
        if not left:
            return step
        partial = Step(step.path, [])
        self._reads[step], self._readers[partial] = [("", partial), *left], [step]
        return partial

    def _roll(self, step: Rolled) -> WaysTable:
        reads, measures = self._reads[step], self._measures[step]
        self._strike_off(step, reads)
        names = {needed: name for name, needed in reads}
        groups = self._crossed(self._groups(self._tables(names), list(names)))
        order = [names[needed] for needed in groups.read]
        spreads = {key: ways_to_measures(step, measures, order, key, self.figures) for key in groups.rows}
        totals = {key: sum(spread.values()) for key, spread in spreads.items()}
        common = lcm(*totals.values())
        self.ways *= common

        def scaled(key: Combination) -> Any:
            scale = common // totals[key]
            return spreads[key] if scale == 1 else {row: ways * scale for row, ways in spreads[key].items()}

        self.spend(sum(map(len, spreads.values())))
        table = groups.extended(measures, scaled, self.spend) if reads else WaysTable(measures, spreads[()])
        return self._settle(table, table.columns, measures)

    def _tables(self, steps: Iterable[Step]) -> list[WaysTable]:
        return list(dict.fromkeys(map(self._home.__getitem__, steps)))

    def _live(self, table: WaysTable) -> list[Step]:
        return [column for column in table.columns if self._readers[column]]

    def _groups(self, tables: list[WaysTable], read: list[Step]) -> list[Groups]:
        return [
            table.grouped([step for step in read if step in table.columns], self._live(table), self.spend)
            for table in tables
        ]

    def _crossed(self, groups: list[Groups]) -> Groups:
        return reduce(lambda one, other: one.crossed(other, self.spend), groups) if groups else ONE_WAY

    def _settle(self, table: WaysTable, moved: Iterable[Step], made: Iterable[Step]) -> WaysTable:
        self._home.update(dict.fromkeys(moved, table))
        for step in self.wanted.intersection(made):
            self.found[step] = table.ways_to(table.columns[step])
        return table
