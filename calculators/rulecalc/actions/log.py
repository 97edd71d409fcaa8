"""The log of a fight or a character: all that happened to it, in the words and figures that it had then.

Older lines are kept compressed, in pages. So a long campaign fits in a browser's storage, and an edit costs
no more for all that came before it.
"""

import base64
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self

from rulecalc import limits
from rulecalc.errors import InputError
from rulecalc.model.stored_json import read_json

FORMAT = 1
PAGE_LINES = 25
_LOOSE_LINES = 5
"""The latest lines stay unpacked, so that showing them costs nothing."""
_PAGE_BYTES = 2_000_000
_DAMAGED = "This is damaged: its log cannot be read."


class LogLine(NamedTuple):
    text: str
    working: Sequence[str] = ()
    action: str = ""
    throws: Sequence[Mapping[str, Any]] = ()
    id: str = ""
    """That of the command which made it, with a number after it if the command made several."""
    kind: str = ""
    """Empty for an action or a throw; else `join`, `leave`, `rename`, `change`, `order` or `note`."""
    rows: Sequence[str] = ()
    """The dotted names of the rows that it is about."""
    about: str = ""
    """The dotted name of the input that was changed."""
    was: str = ""
    """What that input held before, in words."""
    public: Any = None
    """What players at a table may know of it."""

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in self._asdict().items() if value}

    @classmethod
    def read(cls, data: Any) -> Self:
        if isinstance(data, dict) and "text" in data:
            line = cls(**{key: data[key] for key in cls._fields if key in data})
            texts = [line.text, line.action, line.id, line.kind, line.about, line.was]
            lists = ((texts, str), (line.working, str), (line.rows, str), (line.throws, dict))
            if all(members == () or _all_of(members, kind) for members, kind in lists):
                return line
        raise InputError(_DAMAGED)


@dataclass(frozen=True)
class Log:
    pages: tuple[str, ...] = ()
    lines: tuple[LogLine, ...] = ()
    dropped: int = 0
    """How many of the oldest lines have made way for newer ones. The reader is told."""

    def __len__(self) -> int:
        return len(self.pages) * PAGE_LINES + len(self.lines)

    @property
    def is_nearly_full(self) -> bool:
        return max(len(self) / limits.LOG_LINES, sum(map(len, self.pages)) / limits.LOG_BYTES) > 0.9

    def adding(self, line: LogLine) -> Self:
        log = replace(self, lines=(*self.lines, line))
        while len(log.lines) >= PAGE_LINES + _LOOSE_LINES:
            log = replace(
                log, pages=(*log.pages, _packed(log.lines[:PAGE_LINES])), lines=log.lines[PAGE_LINES:]
            )
        while log.pages and (len(log) > limits.LOG_LINES or sum(map(len, log.pages)) > limits.LOG_BYTES):
            log = replace(log, pages=log.pages[1:], dropped=log.dropped + PAGE_LINES)
        return log

    def without_last(self) -> Self:
        return replace(self, lines=self.lines[:-1])

    def newest_first(self) -> Iterator[LogLine]:
        yield from reversed(self.lines)
        for page in reversed(self.pages):
            yield from reversed(_unpacked(page))

    def as_text(self) -> str:
        texts = [f"({self.dropped:,} older lines were dropped.)"] * bool(self.dropped)
        for line in reversed(list(self.newest_first())):
            texts += [line.text, *(f"    {words}" for words in line.working)]
        return "".join(f"{text}\n" for text in texts)

    def to_json(self) -> dict[str, Any]:
        parts = {
            "dropped": self.dropped,
            "pages": self.pages,
            "lines": [line.to_json() for line in self.lines],
        }
        return {"format": FORMAT} | {key: part for key, part in parts.items() if part}

    @classmethod
    def read(cls, data: Any) -> Self:
        if not isinstance(data, dict) or type(data.get("format")) is not int:
            raise InputError(_DAMAGED)
        if data["format"] > FORMAT:
            raise InputError(f"Its log is in a newer format ({data['format']}) than this version reads.")
        pages, lines, dropped = data.get("pages", []), data.get("lines", []), data.get("dropped", 0)
        if not (_all_of(pages, str) and isinstance(lines, list) and type(dropped) is int):
            raise InputError(_DAMAGED)
        if len(pages) * PAGE_LINES + len(lines) > limits.LOG_LINES:
            raise InputError(f"Its log has more than {limits.LOG_LINES:,} lines.")
        return cls(tuple(pages), tuple(map(LogLine.read, lines)), dropped)


def _all_of(members: Any, kind: type) -> bool:
    return isinstance(members, list) and all(isinstance(member, kind) for member in members)


def _packed(lines: Sequence[LogLine]) -> str:
    text = json.dumps([line.to_json() for line in lines], separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


@lru_cache(maxsize=8)  # A live table reads the latest pages after every action.
def _unpacked(page: str) -> Sequence[LogLine]:
    """A damaged page spoils only itself."""
    try:
        content = zlib.decompressobj().decompress(base64.b64decode(page), _PAGE_BYTES)
        return [LogLine.read(line) for line in read_json(content)[:PAGE_LINES]]
    except (ValueError, TypeError, KeyError, zlib.error, InputError):
        return [LogLine(f"({PAGE_LINES} lines here are damaged, and cannot be read.)")]
