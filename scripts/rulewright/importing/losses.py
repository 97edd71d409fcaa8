"""What would go if an import replaced a file, in words."""

import re
from datetime import datetime
from pathlib import Path

_NAME = re.compile(r"""(?:^[ -]*|[{,] *)name: *(?:"([^"\n]*)"|([^,}\n]*))""", re.M)
_MOST_NAMES = 5


def loss_in(old: Path, new: bytes | None, state: str, source_saved: float) -> str:
    """Which is newer, and the names in the file that its replacement lacks."""
    saved = old.stat().st_mtime
    age = f", {'newer' if saved > source_saved else 'older'} than the source" * bool(source_saved)
    told = f"{state} ({datetime.fromtimestamp(saved):%Y-%m-%d %H:%M}{age})"
    if old.suffix not in (".yaml", ".yml"):
        return f"{told}; it would {'go' if new is None else 'be replaced'}"
    before, after = (it.decode(errors="replace") for it in (old.read_bytes(), new or b""))
    kept = set(_names(after))
    if gone := [name for name in _names(before) if name not in kept]:
        more = f" and {len(gone) - _MOST_NAMES:,} more" * (len(gone) > _MOST_NAMES)
        return f"{told}; goes: {', '.join(gone[:_MOST_NAMES])}{more}"
    lines = set(after.splitlines())
    if changed := [line.strip() for line in before.splitlines() if line.strip() and line not in lines]:
        more = f" and {len(changed) - 1:,} more" * (len(changed) > 1)
        return f"{told}; goes: the line '{changed[0][:60]}'{more}"
    return f"{told}; it only gains lines"


def _names(text: str) -> list[str]:
    return [*dict.fromkeys((quoted or plain).strip() for quoted, plain in _NAME.findall(text))]
