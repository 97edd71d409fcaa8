"""Dice as a value: a sum of terms such as 4d6kh3, and a flat number."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import comb
from typing import Literal, NamedTuple

from rulecalc import limits
from rulecalc.errors import RulesError, suggestion
from rulecalc.language.display import MINUS
from rulecalc.language.syntax import bounded
from rulecalc.language.values import Composite, Context, Number, Value, as_whole, kind_of

Numbering = Literal["numbered", "fudge", "digits"]
FUDGE = (-1, 0, 1)
DIGIT_SIDES = (66, 666)
MEMBERS = ("average", "min", "max", "count", "plus")


class Term(NamedTuple):
    """Like dice, of which `kept` count once the `skipped` lowest are passed over."""

    size: int
    sides: int
    shape: Numbering
    kept: int
    skipped: int = 0
    factor: int = 1

    @property
    def faces(self) -> tuple[int, ...]:
        if self.shape == "digits":
            return tuple(int("".join(read)) for read in product("123456", repeat=len(str(self.sides))))
        return FUDGE if self.shape == "fudge" else tuple(range(1, self.sides + 1))

    @property
    def text(self) -> str:
        """Without its sign. A real die of 66 sides is d066, so that every text reads back as it was."""
        real = "0" * (self.shape == "numbered" and self.sides in DIGIT_SIDES)
        size = "" if self.shape == "digits" and self.size == 1 else self.size
        sides = "F" if self.shape == "fudge" else f"{real}{self.sides}"
        keep = "" if self.kept == self.size else f"k{'h' if self.skipped else 'l'}{self.kept}"
        return f"{size}d{sides}{keep}{f'x{abs(self.factor)}' * (abs(self.factor) != 1)}"

    @property
    def average(self) -> Fraction:
        faces, size = self.faces, self.size
        if self.kept == size:
            return Fraction(self.factor * size * sum(faces), len(faces))
        # Each step up from one face to the next is gained by the kept dice that are not below it.
        total = self.kept * faces[0] * len(faces) ** size
        for below in range(1, len(faces)):
            for low in range(self.skipped + self.kept):
                ways = comb(size, low) * below**low * (len(faces) - below) ** (size - low)
                gaining = self.skipped + self.kept - max(low, self.skipped)
                total += (faces[below] - faces[below - 1]) * gaining * ways
        return Fraction(self.factor * total, len(faces) ** size)

    @property
    def ends(self) -> list[int]:
        faces = self.faces
        return sorted(self.factor * self.kept * face for face in (faces[0], faces[-1]))


@dataclass(frozen=True)
class Dice(Composite):
    """Made by `dice_of`, so that dice that read alike are equal."""

    terms: tuple[Term, ...]
    plus: int

    def __str__(self) -> str:
        signed = [("-" if term.factor < 0 else "+") + term.text for term in self.terms]
        return "".join([*signed, f"{self.plus:+}" * bool(self.plus)]).removeprefix("+") or "0"

    def __bool__(self) -> bool:
        return bool(self.terms or self.plus)

    @property
    def name(self) -> str:  # type: ignore[override]
        return str(self).replace("-", MINUS).replace("x", "×")

    @cached_property
    def average(self) -> Number:
        return bounded(sum((term.average for term in self.terms), Fraction(self.plus)))

    @property
    def lowest(self) -> int:
        return self.plus + sum(term.ends[0] for term in self.terms)

    @property
    def highest(self) -> int:
        return self.plus + sum(term.ends[1] for term in self.terms)

    def member(self, name: str, run: Context) -> Value:
        run.spend(sum(term.sides // 10 + 1 for term in self.terms))
        match name:
            case "average":
                run.spend(sum(5 * term.size * term.sides for term in self.terms if term.kept < term.size))
                return self.average
            case "min":
                return self.lowest
            case "max":
                return self.highest
            case "count":
                return sum(term.size for term in self.terms)
            case "plus":
                return self.plus
        raise RulesError(f"dice have no '{name}'{suggestion(name, MEMBERS)}", near=name)

    def added(self, other: "Dice") -> "Dice":
        return dice_of((*self.terms, *other.terms), self.plus + other.plus)

    def scaled(self, factor: int) -> "Dice":
        """The same dice, with their result multiplied."""
        terms = [term._replace(factor=term.factor * factor) for term in self.terms]
        return dice_of(terms, self.plus * factor)

    def repeated(self, times: int) -> "Dice":
        """Rolled this many times, and added up."""
        return dice_of(self.terms * dice_count(times), self.plus * times)


def dice_count(count: int) -> int:
    if not 0 <= count <= limits.DICE:
        raise RulesError(f"the number of dice must be from 0 to {limits.DICE}, not {count:,}")
    return count


def side_count(sides: int) -> int:
    if not 1 <= sides <= limits.DIE_SIDES:
        raise RulesError(f"the number of sides must be from 1 to {limits.DIE_SIDES:,}, not {sides:,}")
    return sides


def dice_of(terms: Iterable[Term], plus: int = 0) -> Dice:
    merged: list[Term] = []
    for term in terms:
        bounded(term.factor)
        for at, other in enumerate(merged):
            if _alike(term, other):
                merged[at] = other._replace(size=other.size + term.size, kept=other.size + term.size)
                break
        else:
            merged += [term] * bool(term.kept and term.factor)
    dice_count(sum(term.size for term in merged))
    return Dice(tuple(merged), int(bounded(plus)))


def _alike(one: Term, other: Term) -> bool:
    whole = one.kept == one.size and other.kept == other.size
    return whole and (one.sides, one.shape, one.factor) == (other.sides, other.shape, other.factor)


def as_dice(value: Value) -> Dice:
    """A whole number is dice that always come to it."""
    if isinstance(value, Dice):
        return value
    if isinstance(value, (int, Fraction)):
        return Dice((), as_whole(value))
    raise RulesError(f"dice are needed here, not {kind_of(value)}")


def like_dice(count: int, sides: int) -> Dice:
    return dice_of([Term(count, side_count(sides), "numbered", count)])
