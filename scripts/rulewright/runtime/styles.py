"""Style sheets that are always wanted together, joined: one request, and a quarter less once gzipped."""

import re
from pathlib import Path

from rulewright.runtime.bundle import ASSETS
from rulewright.runtime.cache import cached_file

STYLE_SHEET = f"{ASSETS}/every-page.css"
# In the order of the cascade. A part may use a relative `url()` only if it is in the joined file's folder.
_PARTS = {
    STYLE_SHEET: [
        "site",
        "layout",
        "pages",
        "tables",
        "house-rules",
        "rolling/rolling",
        "entries",
        "search/search",
        "previews/previews",
    ],
    f"{ASSETS}/calculator/all.css": [
        f"calculator/{name}"
        for name in ("calculator", "inputs", "results", "sheet", "play", "picker", "comparing", "chance")
    ],
}
_UNSENT = re.compile(rb"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)  # Comments and indents.


def with_styles_joined(files: dict[str, Path]) -> dict[str, Path]:
    """Both are by path in the site."""
    files = dict(files)
    for address, parts in _PARTS.items():
        text = b"\n".join(files.pop(f"{ASSETS}/{name}.css").read_bytes() for name in parts)
        files[address] = cached_file("styles.css", _UNSENT.sub(b"", text))
    return files
