"""The per-user cache of fetched and compiled runtime parts."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def digest(*parts: bytes) -> str:
    """A short name that changes whenever any part does."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:16]


def cache_folder() -> Path:
    return Path(os.environ.get("RULEWRIGHT_CACHE") or platformdirs.user_cache_dir("rulewright")).resolve()


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """The cache's folder `name`, made by `fill` if it is missing.

    The folder appears by one rename, so an interrupted or a concurrent build never sees half of it.
    """
    cache = cache_folder()
    folder = cache / name
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache, prefix="partial-") as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build got there first, with the same files.
                    raise
    return folder


def cached_file(name: str, content: bytes) -> Path:
    def fill(folder: Path) -> None:
        (folder / name).write_bytes(content)

    return cached_folder(f"{Path(name).stem}-{digest(name.encode(), content)}", fill) / name
