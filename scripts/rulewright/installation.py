"""How a new project's workflows can install this very Rulewright, which is on no package index."""

import base64
import csv
import hashlib
import io
import json
import tomllib
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from rulewright.data_root import DATA_ROOT

PACKAGE = Path(__file__).parent
# Not `vendor` or `wheels`, which other tools fill and tell git to ignore.
WHEEL_FOLDER = ".github/rulewright"
WHEEL_METADATA = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")


def requirement_for(project: Path) -> str:
    """A line for requirements.txt: the public repository that it came from, or a wheel put in the project."""
    installed = distribution("rulewright")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if "vcs_info" in origin and origin["url"].startswith("https://"):
        source = origin["vcs_info"]
        return f"rulewright @ {source['vcs']}+{origin['url']}@{source['commit_id']}"
    wheel = f"{WHEEL_FOLDER}/rulewright-{installed.version}-py3-none-any.whl"
    (project / WHEEL_FOLDER).mkdir(parents=True, exist_ok=True)
    _write_wheel(project / wheel)
    return f"./{wheel}"


def _write_wheel(target: Path) -> None:
    installed = distribution("rulewright")
    information = f"rulewright-{installed.version}.dist-info"
    files = {name: path.read_bytes() for name, path in _installed_files().items()}
    for name in WHEEL_METADATA:
        if text := installed.read_text(name):
            files[f"{information}/{name}"] = text.encode()
    record = io.StringIO()
    rows = [(name, _hash(content), len(content)) for name, content in files.items()]
    csv.writer(record).writerows([*rows, (f"{information}/RECORD", "", "")])
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
        wheel.writestr(f"{information}/RECORD", record.getvalue())


def _installed_files() -> dict[str, Path]:
    if DATA_ROOT.parent == PACKAGE:
        places = {name: PACKAGE.with_name(name) for name in ("rulecalc", "rulewright")}
    else:  # A checkout, whose pyproject.toml says what goes where.
        settings = tomllib.loads((DATA_ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        wheel = settings["tool"]["hatch"]["build"]["targets"]["wheel"]
        places = {Path(source).name: DATA_ROOT / source for source in wheel["packages"]}
        places |= {name: DATA_ROOT / source for source, name in wheel["force-include"].items()}
    return dict(file for name, source in places.items() for file in files_under(source, name))


def files_under(source: Path, name: str) -> Iterator[tuple[str, Path]]:
    """Each file of a folder, or the one file, with its path when `source` is called `name`."""
    for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
        within = path.relative_to(source)
        if not path.is_dir() and "__pycache__" not in within.parts:
            yield (name / within).as_posix(), path


def _hash(content: bytes) -> str:
    return f"sha256={base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip('=')}"
