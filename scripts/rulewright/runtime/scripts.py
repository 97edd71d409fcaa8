"""The site's scripts without their comments and indents, which are a third of what would be sent."""

import re
from pathlib import Path

from rulewright.runtime.cache import cached_folder, digest

# Only at the start of a line, where nothing but a template literal could look like a comment.
_UNSENT = re.compile(rb"^ *(?:/\*\*.*?\*/ *|//[^\n]*)?", re.DOTALL | re.MULTILINE)


def with_scripts_trimmed(files: dict[str, Path]) -> dict[str, Path]:
    """Both are by path in the site. Lines keep their numbers, for finding an error in the source."""
    scripts = {name: path.read_bytes() for name, path in files.items() if path.suffix == ".js"}
    trimmed = {
        name: _UNSENT.sub(lambda it: b"\n" * it[0].count(b"\n"), text) for name, text in scripts.items()
    }

    def fill(folder: Path) -> None:
        for name, text in trimmed.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(text)

    key = digest(*(part for name, text in trimmed.items() for part in (name.encode(), text)))
    folder = cached_folder(f"scripts-{key}", fill)
    return files | {name: folder / name for name in scripts}
