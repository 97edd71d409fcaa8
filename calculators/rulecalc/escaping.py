"""Strangers' text, made to stay text in a terminal and in Markdown."""

import re

# Control characters, line and paragraph separators, what reorders a line, and halves of a surrogate pair.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# What starts emphasis, code, a link, HTML, a cell, mathematics or a bare address.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~#$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
# Mentions, email addresses, issues, commits and emoji. GitHub finds these after backslashes have gone.
_REFERENCE = re.compile(r"@\w|#\d|gh-\d|:(?!\d\d?:)[\w+-]+:|\b(?!\d+\b)[\da-f]{7,40}\b", re.IGNORECASE)
_WORD = re.compile(r"[^\s|]+|\|")


def printable(line: str) -> str:
    """Spells out anything that would move a terminal's cursor or reorder the line."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], line)


def without_mentions(text: str) -> str:
    """For plain text that may be pasted into a chat: an unseen space keeps `@everyone` from calling them."""
    return text.replace("@", "@\u200b")


def markdown_text(line: str) -> str:
    """For the middle of a line: what marks a list only at the start of one is left alone."""
    return _WORD.sub(lambda found: _markdown_word(found[0]), printable(line))


def markdown_code(line: str) -> str:
    line = printable(line) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def _markdown_word(word: str) -> str:
    return markdown_code(word) if _REFERENCE.search(word) else _MARKUP.sub(r"\\\g<0>", word)
