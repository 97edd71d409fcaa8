"""What an action's `spend` and `restore` come to. A pool stores what it has lost, and shows what is left."""

from collections.abc import Iterator

from rulecalc.actions.changes import Setting, Target, find_cell
from rulecalc.errors import RulesError
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.run import Env
from rulecalc.language.display import show
from rulecalc.language.syntax import parse
from rulecalc.language.values import as_whole
from rulecalc.model.form import Input
from rulecalc.model.parts import ValueCell
from rulecalc.model.play import Change
from rulecalc.model.source import Formula


class _Pool:
    def __init__(self, filled: FilledForm, cell: ValueCell) -> None:
        assert cell.pool and cell.out_of
        self.filled, self.cell, self.overflow = filled, cell, cell.pool.overflow
        env, stored = filled.env_of(cell.id), filled.cells[cell.pool.lost.text]
        assert isinstance(stored, Input)
        self.target = Target(filled, stored)
        self.has_size = filled.find(cell.id) is not None
        """If not, it is counted down from 0 without end, so that what it loses is still known."""
        self.whole = as_whole(env.evaluate(cell.out_of)) if self.has_size else 0
        least = env.evaluate(cell.pool.least) if cell.pool.least else 0
        self.least = as_whole(least) if self.has_size and least is not None else None
        self.before = self.left = (
            as_whole(filled.find(cell.id)) if self.has_size else -as_whole(filled.find(stored.id))
        )

    def words(self) -> str:
        owner = f"{self.filled.name}: " if isinstance(self.filled, Row) else ""
        change = show(self.left - self.before, signed=True) if self.left != self.before else "unchanged"
        now = (
            f"{show(self.left)} of {show(self.whole)} left"
            if self.has_size
            else f"{show(-self.left)} lost in all"
        )
        return f"{owner}{self.cell.label} {change}, {now}"


class Spending:
    """All that one action does to pools, so that two blows on one pool both count."""

    def __init__(self, owner: FilledForm) -> None:
        self._owner = owner
        self._pools: dict[tuple[FilledForm, str], _Pool] = {}

    def note(self, change: Change, env: Env) -> None:
        """An amount below 0 counts as 0, so that a weak blow never heals."""
        for written, amount in change.spends:
            if pool := self._named(written, env):
                self._spend(pool, max(0, as_whole(env.evaluate(amount) or 0)), {pool})
        for written, amount in change.restores:
            if pool := self._named(written, env):
                pool.left = min(pool.whole, pool.left + max(0, as_whole(env.evaluate(amount) or 0)))

    def writes(self) -> Iterator[Setting]:
        for pool in self._pools.values():
            if pool.left != pool.before:
                yield Setting(pool.target, pool.whole - pool.left)

    def words(self) -> list[str]:
        """Those that changed; or if none did, those that might have."""
        pools = list(self._pools.values())
        return [pool.words() for pool in [it for it in pools if it.left != it.before] or pools]

    def _spend(self, pool: _Pool, amount: int, passed: set[_Pool]) -> None:
        taken = amount if pool.least is None else min(amount, max(0, pool.left - pool.least))
        pool.left -= taken
        if amount > taken and pool.overflow:
            after = self._pool(pool.filled, pool.filled.cells[pool.overflow.text])
            if after and after not in passed:
                self._spend(after, amount - taken, {*passed, after})

    def _named(self, written: Formula, env: Env) -> _Pool | None:
        match find_cell(parse(written.text).tree, env, self._owner):
            case (filled, ValueCell() as cell) if cell.pool:
                return self._pool(filled, cell)
        raise RulesError(f"'{written.text}' is not a pool, so it cannot be spent or restored", written.path)

    def _pool(self, filled: FilledForm, cell: object) -> _Pool | None:
        """`None` if its `when` is false."""
        assert isinstance(cell, ValueCell) and cell.pool
        stored = filled.cells[cell.pool.lost.text]
        if (filled, cell.id) not in self._pools and isinstance(stored, Input) and filled.answer(stored).asked:
            self._pools[filled, cell.id] = _Pool(filled, cell)
        return self._pools.get((filled, cell.id))
