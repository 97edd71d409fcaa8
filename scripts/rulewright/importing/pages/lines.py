"""A page's text as lines, each of which knows where it came from."""

import re
from collections.abc import Iterator

from rulewright.importing.report import Spot

Lines = list[tuple[str, Spot]]

FENCE = re.compile(r"[\s>]*(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})")
CODE = r"(?P<code>(?<![`\\])(?P<ticks>`+)[^`\n].{0,999}?(?<!`)(?P=ticks)(?!`))"


def numbered(text: str, name: str, first: int = 1) -> Lines:
    return [(line, Spot(name, number)) for number, line in enumerate(text.split("\n"), first)]


def outside_code(lines: Lines) -> Iterator[tuple[str, Spot, bool]]:
    """Each line, and whether it is outside every fenced block."""
    fence = ""
    for text, spot in lines:
        found = FENCE.match(text)
        yield text, spot, not (fence or found)
        if found and not fence:
            fence = found[1]
        elif found and found[1].startswith(fence) and not text[found.end() :].strip():
            fence = ""
