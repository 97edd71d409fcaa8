"""The files that --force last replaced in a game, kept outside it so that they can be put back."""

import json
import shutil
from pathlib import Path

from rulewright.importing.report import Refusal
from rulewright.loading.editor import FOLDER

FORMAT = 1


def _folder(project: Path, game: str) -> Path:
    return project / FOLDER / "replaced" / game


def keep(project: Path, game: str, replaced: dict[str, Path], added: list[str]) -> None:
    """In place of whatever was kept before."""
    folder = _folder(project, game)
    if folder.exists():
        shutil.rmtree(folder)
    for name, path in replaced.items():
        (folder / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, folder / "files" / name)
    (folder / "added.json").write_text(json.dumps({"format": FORMAT, "added": sorted(added)}))
    (project / FOLDER / ".gitignore").write_text("*\n")


def kept(project: Path, game: str) -> tuple[dict[str, bytes], list[str]]:
    """The files as they were, and the names of those that the import added."""
    folder = _folder(project, game)
    if not (folder / "added.json").is_file():
        raise Refusal(game, "no import has replaced anything here with --force, so there is nothing to undo")
    files = folder / "files"
    replaced = {it.relative_to(files).as_posix(): it.read_bytes() for it in files.rglob("*") if it.is_file()}
    return replaced, json.loads((folder / "added.json").read_text())["added"]
