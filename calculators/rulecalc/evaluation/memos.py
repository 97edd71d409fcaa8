"""Results that outlast an edit. Each knows what it read, and is worked out again only if that has changed.

A change makes its readers stale, and whatever reads those, however indirectly, suspect. A suspect that is
asked for goes through its reads in order, and stands if each of them comes out as it did before.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from rulecalc.language.dice import Dice
from rulecalc.language.values import Points

FRESH, SUSPECT, STALE = range(3)
_BY_VALUE = frozenset({int, bool, Fraction, str, Dice})


class Memo:
    """With no `work`, it stands for something outside the formulas, and its owner says when that changes."""

    __slots__ = ("found", "ignores_values", "readers", "reads", "state", "terms", "work")

    def __init__(self, work: Callable[[], Any] | None = None) -> None:
        self.work = work
        self.state = STALE if work else FRESH
        self.found: Any = None
        self.ignores_values = False
        """Whether it reads cells only to have them worked out, and to learn what they rest on."""
        self.terms: object = None
        """Whatever else its owner says that its result depends on."""
        self.reads: dict[Memo, None] = {}
        self.readers: set[Memo] = set()

    def invalidate(self) -> None:
        self.state = STALE
        doubted = list(self.readers)
        while doubted:
            memo = doubted.pop()
            if not memo.state:
                memo.state = SUSPECT
                doubted += memo.readers

    def announce_change(self) -> None:
        for reader in self.readers:
            reader.invalidate()


class Memos:
    """All of one run's."""

    def __init__(self) -> None:
        self.waiting: set[Memo] = set()
        """Those that had to wait for an answer, when they were last worked out."""
        self._current: Memo | None = None

    def read(self, memo: Memo) -> Any:
        if memo.state:
            self._refresh(memo)
        if self._current:
            self._current.reads[memo] = None
        return memo.found

    def note_wait(self) -> None:
        if self._current:
            self.waiting.add(self._current)

    def _refresh(self, memo: Memo) -> None:
        if memo.state == SUSPECT:
            for read in memo.reads:
                if read.state:
                    self._refresh(read)
                    if memo.state == STALE:
                        break
            else:
                memo.state = FRESH
                return
        assert memo.work
        earlier, memo.reads = memo.reads, {}
        self.waiting.discard(memo)
        outer, self._current = self._current, memo
        try:
            found = memo.work()
        finally:
            self._current = outer
            if memo.reads != earlier:
                for read in earlier:
                    read.readers.discard(memo)
                for read in memo.reads:
                    read.readers.add(memo)
        if memo.readers and not is_same(found, memo.found):
            for reader in memo.readers:
                if not (reader.ignores_values and _rest_on_the_same(found, memo.found)):
                    reader.state = STALE
        memo.found, memo.state = found, FRESH


def _rest_on_the_same(one: Any, other: Any) -> bool:
    """Each is a cell's value with its basis, or else what it waits for."""
    return type(one) is type(other) is tuple and one[1] == other[1]


def is_same(one: Any, other: Any) -> bool:
    """Whether nothing could tell them apart. `==` takes 1 for true, and an option for its id."""
    kind = type(one)
    if one is other or kind is not type(other):
        return one is other
    if kind in _BY_VALUE:
        return bool(one == other)
    if kind is tuple or kind is list:
        return len(one) == len(other) and (not one or all(map(is_same, one, other)))
    if isinstance(one, dict):
        is_alike = one == other and is_same([*one, *one.values()], [*other, *other.values()])
        return is_alike and (not isinstance(one, Points) or one.origins == other.origins)
    if isinstance(one, str) and one == other:
        return getattr(one, "__dict__", None) == getattr(other, "__dict__", None)
    return False
