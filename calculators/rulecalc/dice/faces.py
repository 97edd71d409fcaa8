"""The faces that a handful of dice shows: thrown by us, or typed in by a player."""

import re
from collections.abc import Callable, Sequence
from random import Random

from rulecalc.dice.pool import Die, Handful, Pool
from rulecalc.errors import InputError
from rulecalc.evaluation.inputs import whole_number
from rulecalc.language.values import Value

_FUDGE_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}
_TOTAL = re.compile(r"[-+−–]?[1-9][0-9]*|0")
_BLANKS = ("blank", "0", "-", "−", "–")
Shown = list[tuple[Die, int]]


def _play(handful: Handful, next_face: Callable[[Die], int]) -> tuple[Shown, list[list[int]]]:
    """Every face in order, and each pool's kept scores. A face is followed by any roll that it earns."""
    shown: Shown = []

    def score_of(die: Die) -> int:
        score = 0
        for _ in range(die.times + 1):
            shown.append((die, next_face(die)))
            if shown[-1][1] in die.rerolled:
                shown.append((die, next_face(die)))
            score += die.scores[die.faces.index(shown[-1][1])]
            if shown[-1][1] not in die.exploding:
                break
        return score

    kept = []
    for pool in handful.pools:
        scores = sorted(score_of(die) for die, count in pool.dice for _ in range(count))
        kept.append([pool.factor * score for score in scores[pool.skipped : pool.skipped + pool.kept]])
    return shown, kept


def _replay(handful: Handful, faces: Sequence[int]) -> tuple[Shown, list[list[int]]]:
    left = iter(faces)
    return _play(handful, lambda _: next(left))


def throw(handful: Handful, random: Random) -> list[int]:
    return [face for _, face in _play(handful, lambda die: random.choice(die.faces))[0]]


def total_of(handful: Handful, faces: Sequence[int]) -> int:
    return sum(map(sum, _replay(handful, faces)[1])) + handful.plus


def result_of(handful: Handful, faces: Sequence[int]) -> Value:
    """What formulas see: a total, a list or points."""
    if handful.as_list:
        return tuple(score for scores in _replay(handful, faces)[1] for score in scores)
    return handful.value(total_of(handful, faces))


def write_face(die: Die, face: int) -> str:
    if die.symbols:
        return "+".join(die.symbols[face - 1]) or _BLANKS[0]
    return "−0+"[face + 1] if die.shape == "fudge" else str(face)


def write_faces(handful: Handful, faces: Sequence[int]) -> str:
    return " ".join(write_face(die, face) for die, face in _replay(handful, faces)[0])


def read_faces(handful: Handful, text: str) -> list[int]:
    dice = handful.dice
    if any(die.symbols for die in dice):
        text = re.sub(r"\s*([+×*])\s*", r"\1", text.lower())
    run_together = all(die.shape == "fudge" for die in dice) and "1" not in text
    words = re.findall(r"[^\s,;]" if run_together else r"[^\s,;]+", text)[::-1]

    def next_face(die: Die) -> int:
        word = words.pop() if words else ""
        # The dice of a d66 may be typed one by one.
        while die.shape == "digits" and words and len(word) < len(str(die.faces[0])):
            word += words.pop()
        if not word:
            earned = " A face that is rolled again is followed by its new roll." * any(
                other.rerolled or other.exploding for other in dice
            )
            raise InputError(
                f"More faces are needed for {handful.notation}; put spaces between them.{earned}"
            )
        if (face := _face(word, die)) is None or face not in die.faces:
            faces = ", ".join(dict.fromkeys(write_face(die, face) for face in die.faces if die.symbols))
            raise InputError(
                f"“{word[:20]}” is not a face of these dice ({handful.notation}){faces and f': {faces}'}."
            )
        return face

    shown, _ = _play(handful, next_face)
    if words:
        raise InputError(f"That is too many faces for {handful.notation}.")
    return [face for _, face in shown]


def read_total(handful: Handful, text: str) -> int | None:
    """What the dice come to, if that was typed in place of their faces and nothing needs the faces.

    As with faces, it is what lies on the table: a number that the dice are written with is still to be added.
    """
    dice, text = handful.dice, text.strip()
    is_sum = not handful.as_list and all(abs(pool.factor) == 1 for pool in handful.pools)
    is_plain = all(die.scores == die.faces and not die.symbols and die.shape != "digits" for die in dice)
    total = whole_number(text) if _TOTAL.fullmatch(text) else None
    if total is None or not (is_sum and is_plain) or (len(dice) == 1 and total in dice[0].faces):
        return None
    low, high = (sum(ends) for ends in zip(*map(_reach, handful.pools), strict=True))
    return total if low <= total <= high else None


def _reach(pool: Pool) -> list[int]:
    """The least and the most that a pool can come to."""
    dice = [die for die, count in pool.dice for _ in range(count)]
    kept = slice(pool.skipped, pool.skipped + pool.kept)
    lowest = sorted(min(die.faces) for die in dice)
    highest = sorted(max(die.faces) * (1 + die.times * bool(die.exploding)) for die in dice)
    return sorted(pool.factor * sum(faces[kept]) for faces in (lowest, highest))


def _face(word: str, die: Die) -> int | None:
    if die.symbols:
        return _face_with_symbols(word, die)
    if die.shape == "fudge" and word in _FUDGE_SIGNS:
        return _FUDGE_SIGNS[word]
    # Real dice show 10 as 0, and 100 as 00.
    highest = {"0": 10, "00": 100}.get(word)
    return highest if die.shape == "numbered" and highest == len(die.faces) else whole_number(word)


def _face_with_symbols(word: str, die: Die) -> int | None:
    """By its number, or by its symbols in any order, each cut as short as still tells it from the others."""
    if number := whole_number(word):
        return number
    faces = [_amounts(face) for face in die.symbols]
    known, typed = {symbol for face in faces for symbol in face}, dict[str, int]()
    for start, amount in ({} if word in _BLANKS else _amounts(word.split("+"))).items():
        meant = [start] if start in known else [symbol for symbol in known if symbol.startswith(start)]
        if len(meant) != 1 or not start:
            return None
        typed[meant[0]] = typed.get(meant[0], 0) + amount
    return faces.index(typed) + 1 if typed in faces else None


def _amounts(drawn: Sequence[str]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for part in drawn:
        found = re.fullmatch(r"(?:(-?[0-9]{1,15})[×x*]?)?(.*)", part)
        assert found
        amounts[found[2]] = amounts.get(found[2], 0) + int(found[1] or 1)
    return amounts
