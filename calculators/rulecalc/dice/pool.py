"""The dice of one name, with every formula in their description worked out."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby, product
from math import log10, prod
from typing import Literal, NamedTuple

from rulecalc import limits
from rulecalc.dice.packing import pack, unpack
from rulecalc.errors import RulesError
from rulecalc.evaluation.run import Env
from rulecalc.language.dice import Dice, Numbering, Term, as_dice, dice_count, side_count
from rulecalc.language.notation import dice_or_formula
from rulecalc.language.values import Points, Value, as_whole
from rulecalc.model.dice import NamedDice
from rulecalc.model.source import Formula

Evaluate = Callable[[Env, Formula], Value]


class Die(NamedTuple):
    faces: tuple[int, ...]
    """Faces with symbols are numbered from 1."""
    scores: tuple[int, ...]
    """What each face counts as. Symbols are packed."""
    shape: Numbering | Literal["own"]
    symbols: tuple[tuple[str, ...], ...] = ()
    """What is drawn on each face."""
    rerolled: frozenset[int] = frozenset()
    exploding: frozenset[int] = frozenset()
    times: int = 0


class Pool(NamedTuple):
    """Dice of which `kept` count, once the `skipped` lowest are passed over."""

    dice: tuple[tuple[Die, int], ...]
    kept: int
    skipped: int = 0
    factor: int = 1

    @property
    def size(self) -> int:
        return sum(count for _, count in self.dice)


class Handful(NamedTuple):
    pools: tuple[Pool, ...]
    """One at most, if the result is a list or points."""
    plus: int = 0
    as_list: bool = False
    symbols: tuple[str, ...] = ()
    notation: str = ""

    @property
    def dice(self) -> list[Die]:
        return [die for pool in self.pools for die, count in pool.dice for _ in range(count)]

    @property
    def digits(self) -> float:
        """Of the number of ways that it can be thrown."""
        return sum(
            count * (die.times + 1) * (2 if die.rerolled else 1) * log10(len(die.faces))
            for pool in self.pools
            for die, count in pool.dice
        )

    def value(self, total: int) -> Value:
        """What a formula sees of dice that are added up."""
        if not self.symbols:
            return total
        amounts = zip(self.symbols, unpack(total, len(self.symbols)), strict=True)
        return Points({symbol: amount for symbol, amount in amounts if amount})


@lru_cache(maxsize=256)
def handful_of(dice: Dice) -> Handful:
    pools = [Pool(((_die(term), term.size),), term.kept, term.skipped, term.factor) for term in dice.terms]
    return Handful(tuple(pools), dice.plus, notation=dice.name)


def _die(term: Term) -> Die:
    return Die(term.faces, term.faces, term.shape)


def no_dice(named: NamedDice) -> Handful:
    """What stands for dice whose `when` is false."""
    return Handful((), 0, named.as_list, named.symbols if named.gives_points else ())


def roll_formula(named: NamedDice) -> Formula | None:
    """The formula that gives the dice, unless they are written out."""
    if named.roll and isinstance(said := dice_or_formula(named.roll.text), str):
        return _formula(said, named.roll)
    return None


@lru_cache(maxsize=1024)
def _formula(text: str, written: Formula) -> Formula:
    return Formula(text, written.path)


def formulas_of(named: NamedDice) -> list[Formula]:
    """Those that describe the dice, but for the ones that see `face`."""
    return [*filter(None, [roll_formula(named)]), *named.amounts]


def gather(named: NamedDice, env: Env, evaluate: Evaluate = Env.evaluate) -> Handful:
    """The dice to pick up. Whether to pick them up at all, their `when`, is for the caller to test."""

    def number(formula: Formula | None) -> int | None:
        return as_whole(evaluate(env, formula)) if formula else None

    try:
        handful = _as_written(named, env, evaluate, number(named.count), number(named.sides))
        if named.of_a_face:
            times = number(named.times) or 0
            if not 0 <= times <= limits.EXPLOSIONS:
                raise RulesError(f"'times' must be from 0 to {limits.EXPLOSIONS}, not {times:,}")
            pools = [
                pool._replace(
                    dice=tuple((_judged(die, named, env, evaluate, times), n) for die, n in pool.dice)
                )
                for pool in handful.pools
            ]
            handful = handful._replace(pools=tuple(pools))
        if named.highest or named.lowest or named.as_list:
            handful = handful._replace(pools=(_kept(handful, number(named.highest), number(named.lowest)),))
        if named.as_list and handful.plus:
            raise RulesError(f"{handful.notation} adds to a total, and with 'list' there is none")
        if plus := number(named.plus):
            shown = handful.notation + (Dice((), plus).name if plus < 0 else f"+{plus}") * (not named.faces)
            handful = handful._replace(plus=handful.plus + plus, notation=shown)
        return handful._replace(as_list=True) if named.as_list else handful
    except RulesError as error:
        error.path = error.path or named.path
        raise


def _as_written(
    named: NamedDice, env: Env, evaluate: Evaluate, count: int | None, sides: int | None
) -> Handful:
    size = 1 if count is None else dice_count(count)
    if named.faces:
        side_count(len(named.faces))
        words, symbols = "1 die" if size == 1 else f"{size} dice", named.symbols * named.gives_points
        return Handful((Pool(((_own_die(named), size),), size),), symbols=symbols, notation=words)
    dice = Dice((Term(1, 1, "numbered", 1),), 0)
    if named.roll:
        formula = roll_formula(named)
        given = evaluate(env, formula) if formula else dice_or_formula(named.roll.text)
        if isinstance(given, tuple):
            if count is not None or sides is not None:
                raise RulesError("'count' and 'sides' need dice of one kind, not a list of dice")
            return _one_die_each([as_dice(member) for member in given if member is not None], env)
        dice = as_dice(given)
    if dice.terms and (count is not None or sides is not None):
        dice = Dice((_resized(dice, count, sides),), dice.plus)
    return handful_of(dice)


def _one_die_each(listed: Sequence[Dice], env: Env) -> Handful:
    """Each member's total counts as one die, so that `highest` picks the best of 2d4, d8 and d6+1."""
    dice = [_as_one_die(member) for member in listed[: dice_count(len(listed))]]
    env.run.spend(sum(len(die.faces) for die in dice))
    pool = Pool(tuple((die, len(list(alike))) for die, alike in groupby(dice)), len(dice))
    return Handful((pool,) * bool(dice), notation=", ".join(member.name for member in listed))


@lru_cache(maxsize=256)
def _as_one_die(dice: Dice) -> Die:
    if len(dice.terms) == 1 and dice.terms[0].size == dice.terms[0].factor == 1 and not dice.plus:
        return _die(dice.terms[0])
    if prod(len(term.faces) ** term.size for term in dice.terms) > limits.LIST_LENGTH:
        raise RulesError(f"{dice} can fall in over {limits.LIST_LENGTH:,} ways, too many for a list of dice")
    by_term = [
        [
            term.factor * sum(sorted(fall)[term.skipped : term.skipped + term.kept])
            for fall in product(term.faces, repeat=term.size)
        ]
        for term in dice.terms
    ]
    totals = tuple(sorted(sum(parts) + dice.plus for parts in product(*by_term)))
    return Die(totals, totals, "own")


def _resized(dice: Dice, count: int | None, sides: int | None) -> Term:
    term, *others = dice.terms
    if others:
        raise RulesError(f"'count' and 'sides' need dice of one kind, not {dice}; see dice() in formulas")
    if sides is not None:
        term = term._replace(sides=side_count(sides), shape="numbered")
    if count is None:
        return term
    kept = count if term.kept == term.size else min(count, term.kept)
    return term._replace(size=count, kept=kept, skipped=count - kept if term.skipped else 0)


def _own_die(named: NamedDice) -> Die:
    if not (symbols := named.symbols):
        numbers = tuple(face if isinstance(face, int) else 0 for face in named.faces)
        usual = {(-1, 0, 1): "fudge", tuple(range(1, len(numbers) + 1)): "numbered"}
        return Die(numbers, numbers, usual.get(numbers, "own"))  # type: ignore[arg-type]
    faces = [{} if isinstance(face, int) else face for face in named.faces]
    return Die(
        faces=tuple(range(1, len(faces) + 1)),
        scores=tuple(pack(face.get(symbol, 0) for symbol in symbols) for face in faces),
        shape="own",
        symbols=tuple(tuple(filter(None, map(_drawn, face, face.values()))) for face in faces),
    )


def _drawn(symbol: str, amount: int) -> str:
    return "" if not amount else symbol if amount == 1 else f"{amount}×{symbol}"


def _judged(die: Die, named: NamedDice, env: Env, evaluate: Evaluate, times: int) -> Die:
    """The die, with what `each`, `reroll` and `explode` make of its faces."""
    shown = Handful((), symbols=named.symbols)
    envs = [env.with_names({"face": shown.value(score)}) for score in die.scores]

    def faces_where(test: Formula | None) -> frozenset[int]:
        pairs: Sequence[tuple[int, Env]] = list(zip(die.faces, envs, strict=True))
        return frozenset(face for face, inner in pairs if test and evaluate(inner, test))

    exploding = faces_where(named.explode)
    return die._replace(
        scores=tuple(as_whole(evaluate(inner, named.each)) for inner in envs) if named.each else die.scores,
        rerolled=faces_where(named.reroll),
        exploding=exploding,
        times=times if exploding else 0,
    )


def _kept(handful: Handful, highest: int | None, lowest: int | None) -> Pool:
    """All the dice as one pool, of which the lowest of the highest count."""
    pools = handful.pools
    if any(pool.factor != 1 or (len(pools) > 1 and pool.kept < pool.size) for pool in pools):
        raise RulesError(
            f"'highest', 'lowest' and 'list' need dice that are only added, not {handful.notation}"
        )
    for wanted in (highest, lowest):
        if wanted is not None and not 0 <= wanted <= limits.DICE:
            raise RulesError(f"the number of dice kept must be from 0 to {limits.DICE}, not {wanted:,}")
    kept, skipped = sum(pool.kept for pool in pools), sum(pool.skipped for pool in pools)
    high = kept if highest is None else min(kept, highest)
    dice = tuple(like for pool in pools for like in pool.dice)
    return Pool(dice, high if lowest is None else min(high, lowest), skipped + kept - high)
