"""How a game's own words write dice."""

import re
from collections import Counter

from rulecalc.errors import RulesError
from rulecalc.language import read_dice
from rulewright.importing.report import Spot

_SIDES = "(?:100|20|12|10|8|6|4)"
# W is German, T Scandinavian, K Polish and Czech, N Finnish, and К and Д Russian. Others need a count.
_DIE = re.compile(rf"(?<![\w./#=-])(?:\d{{1,2}}([^\W\d_xXхХ])|([dDWwкКдД])){_SIDES}(?![\w/=])")
JOINED = re.compile(r"(?<![\w+])([^\W\d_])(\d{1,3})(?: ?\+ ?\1\d{1,3})+(?!\w)")
_FEWEST_OF_AN_ODD_LETTER = 3


class OwnDice:
    def __init__(self, letter: str = "", meaning: str = "") -> None:
        self._stated, self.meaning = letter, meaning
        """What the game means by d8+d8, if it has said."""
        self._letters: Counter[str] = Counter()
        self._joined: list[tuple[re.Match[str], Spot]] = []

    def read(self, text: str, spot: Spot) -> None:
        self._letters.update(counted or bare for counted, bare in _DIE.findall(text))
        self._joined += [(found, spot) for found in JOINED.finditer(text)] if "+" in text else []

    @property
    def letter(self) -> str:
        """Empty if it is d."""
        if self._stated:
            return self._stated
        folded: Counter[str] = Counter()
        for letter, count in self._letters.items():
            folded[letter.casefold()] += count
        most, count = folded.most_common(1)[0] if folded else ("d", 0)
        if most == "d" or (most not in "wtknкд" and count < _FEWEST_OF_AN_ODD_LETTER):
            return ""
        return next(it for it, _ in self._letters.most_common() if it.casefold() == most)

    def notation(self, written: str) -> str:
        """As a field holds them. Empty if they are no dice, or joined dice with no known total."""
        text = re.sub(self.letter or "d", "d", written, flags=re.I)
        try:
            read_dice(text)
        except RulesError:
            return ""
        if not JOINED.fullmatch(written) or self.meaning == "sum":
            return text
        dice = text.replace(" ", "").split("+")
        return f"{len(dice)}{dice[0]}kh1" * (self.meaning == "highest" and len(set(dice)) == 1)

    def joined(self) -> tuple[str, Spot] | None:
        """Dice such as d8+d8, where the text may explain them: first in a sentence, and not a stat block."""
        letters = {"d", self.letter.casefold()}
        found = [it for it in self._joined if it[0][1].casefold() in letters]
        found.sort(key=lambda it: it[0].string[: it[0].start()].endswith("("))
        return (found[0][0][0], found[0][1]) if found else None
