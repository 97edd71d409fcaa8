"""Finding the dice in a sentence, and reading them as its writer meant."""

import re
from collections.abc import Iterator

from rulecalc.errors import RulesError
from rulecalc.language.dice import Dice
from rulecalc.language.notation import DICE_PATTERN, ONE_TERM, read_dice

_THOUSANDS = r"[0-9]{1,3}(?:(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:[ \xa0\u202f\u2009'’][0-9]{3})+)(?![0-9])"
_TIMES = rf" ?[x×*] ?(?:{_THOUSANDS}|[0-9]{{1,9}})"
_FLAT = r"[0-9]{1,3}(?:,[0-9]{3}|[. ]000)+(?![0-9])|[0-9]{1,9}"
_SUM = rf"{DICE_PATTERN}(?:{_TIMES})?(?: ?[-+−–] ?(?:{DICE_PATTERN}(?:{_TIMES})?|{_FLAT}))*"
# The long patterns are compiled when first used, which a calculator's first answer seldom does.
_ROLL = rf"(?:(?<![\w)])\({_SUM}\){_TIMES}|(?<![\w.]){_SUM})(?![\w%]|[.,][0-9])"
_BRACKETED = re.compile(r"\((.*)\)[x×*]([0-9]+)")
_JOINED = re.compile(r"[dD][0-9]+(?:\+[dD][0-9]+)+(?=$|[-+−–][0-9]+$)")
# In "10 − 1d6 + 2" and "1d6 + 2 × level", the rest of the sum is not the dice's.
_AFTER_A_SIGN = re.compile(r"(?:[0-9)] ?[-−–×*x] ?|(?<!\w)[-−–])$")
_BEFORE_A_FACTOR = re.compile(r" ?(?:[×*/÷]|x |per |for (?:each|every) |times (?:your|the|its) )")
_LAST_NUMBER = re.compile(r" ?[-+−–] ?[0-9]+$")
# Dice that explode, and a factor that may be for the whole roll or for its last number.
_UNSURE = re.compile(r"!| ?[x×*] ?[0-9]")
_DASH_BETWEEN_DICE = rf"({DICE_PATTERN}) ?[-–] ?({DICE_PATTERN})"
_DASH_BEFORE_WORDS = re.compile(r" [-–] [0-9]+(?= [^\W\d])")


def dice_in(text: str, letter: str = "") -> Iterator[tuple[int, int]]:
    """Where each starts and ends. `letter` is the game's own for a die."""
    at, text = 0, _with_d(text, letter)
    while found := re.compile(_ROLL).search(text, at):
        start, at = found.span()
        first = ONE_TERM.match(text, start)
        if first and (_AFTER_A_SIGN.search(text, max(0, start - 4), start) or _dash_is_no_minus(first)):
            at = first.end()
        elif _UNSURE.match(text, at):
            continue
        elif _BEFORE_A_FACTOR.match(text, at) and (number := _LAST_NUMBER.search(found[0])):
            at = start + number.start()
        yield start, at


def _dash_is_no_minus(first: re.Match[str]) -> bool:
    """As in "from d4–d12" and "2d6 - 10 feet away", where taking away would mostly leave nothing."""
    try:
        if both := re.compile(_DASH_BETWEEN_DICE).match(first.string, first.start()):
            return read_dice(both[2]).highest > read_dice(both[1]).highest
        if rest := _DASH_BEFORE_WORDS.match(first.string, first.end()):
            return read_dice(first[0] + rest[0]).average < -1
    except RulesError:
        pass
    return False


def _with_d(text: str, letter: str) -> str:
    return re.sub(rf"(?i)(?<![^\W\d]){re.escape(letter)}(?=[0-9%])", "d", text) if letter else text


def read_written(written: str, letter: str = "") -> Dice:
    """What `dice_in` found, with its parts added up."""
    plain = re.sub(r"[\s,.'’]", "", _with_d(written, letter))
    bracketed = _BRACKETED.fullmatch(plain)
    return read_dice(bracketed[1]).scaled(int(bracketed[2])) if bracketed else read_dice(plain)


def are_joined(written: str, letter: str = "") -> bool:
    """Whether these are dice with no counts, such as d8+d8, which games read in more than one way."""
    return bool(_JOINED.match("".join(_with_d(written, letter).split())))
