"""JSON that a user has stored or been sent, read within limits."""

import base64
import json
import re
import zlib
from collections import Counter
from typing import Any

from rulecalc import limits
from rulecalc.errors import InputError

_LINK = re.compile(r"([0-9]{1,6})\.([\w-]*)", re.ASCII)
_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++')
_BACKUP = "This is a backup of a whole table. Open it with Restore a backup, on the home page."
_BROKEN_LINK = "This link is cut off or damaged. Ask for it again, whole."


def check_format(number: int, newest: int) -> None:
    if number > newest:
        raise InputError(f"This was saved in a newer format ({number}) than this version reads ({newest}).")
    if number < 1:
        raise InputError(f"This is damaged: there is no format {number}.")


def refuse_backup(data: object) -> None:
    if isinstance(data, dict) and "backup" in data and "entries" in data:
        raise InputError(_BACKUP)


def packed(text: str, number: int) -> str:
    """JSON as part of a link, after its format's number. zlib's checksum exposes a cut-off link."""
    return f"{number}.{base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip('=')}"


def unpacked(link: str, newest: int) -> Any:
    if not (found := _LINK.fullmatch(link)) or len(link) > 2 * limits.DOCUMENT_BYTES:
        raise InputError(_BROKEN_LINK)
    check_format(int(found[1]), newest)
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(found[2] + "=="), limits.DOCUMENT_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(_BROKEN_LINK) from None
    if not inflater.eof and len(content) <= limits.DOCUMENT_BYTES:
        raise InputError(_BROKEN_LINK)
    return read_json(content)


def read_json(content: bytes | str) -> Any:
    if len(content) > limits.DOCUMENT_BYTES:
        if isinstance(content, bytes) and b'"backup"' in content[:40]:
            raise InputError(_BACKUP)
        raise InputError(f"This is too large: the limit is {limits.DOCUMENT_BYTES / 1_000_000:g} MB.")
    try:
        text = content if isinstance(content, str) else content.decode(json.detect_encoding(content))
        if not text.strip():
            raise InputError("This file is empty.")
        _check_depth(text)
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_constant=int, parse_float=_finite)
        # Refuses half of a surrogate pair, whether or not it is escaped.
        (json.dumps(data, ensure_ascii=False) if "\\u" in text else text).encode()
    except (UnicodeError, LookupError):  # The browser has only the common codecs.
        raise InputError("This file's text cannot be read. Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        raise InputError(
            f"This is damaged, or is not JSON: see line {error.lineno}, column {error.colno}."
        ) from None
    except ValueError:
        raise InputError("This is damaged: it holds a number that cannot be read.") from None
    return data


def _finite(text: str) -> float:
    if abs(number := float(text)) > 1e300:
        raise ValueError(text)
    return number


def _check_depth(text: str) -> None:
    # Before parsing, since deep nesting overflows the browser's stack instead of raising.
    depth = 0
    for bracket in _ALL_BUT_BRACKETS.sub("", text):
        depth += 1 if bracket in "[{" else -1
        if depth > limits.DOCUMENT_DEPTH:
            raise InputError(f"This is damaged: it nests more than {limits.DOCUMENT_DEPTH} deep.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InputError(f"This is damaged: “{key[:60]}” is given twice.")
    return found
