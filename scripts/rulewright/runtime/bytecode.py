"""The archives of bytecode that the browser runs: the library, the engine, and the editor of house rules."""

import base64
import gzip
import importlib.util
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from rulewright.runtime import node
from rulewright.runtime.cache import cached_folder, digest

HERE = Path(__file__).parent
ARCHIVE = "bytecode.zip"

# The library holds what importing these reads, and nothing else.
ENGINE_IMPORTS = """
    ast base64 collections contextlib dataclasses difflib enum fractions functools icepool itertools json
    operator random re typing
""".split()  # noqa: SIM905
# What those import only when a function is called: for huge integers, `ast.unparse`, codecs and the like.
LATE_IMPORTS = """
    _ast_unparse _pylong copy encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_8_sig
    heapq inspect string traceback warnings
""".split()  # noqa: SIM905
FOR_TOOLS = (
    "rulecalc/chance/shrinking.py",
    "rulecalc/chance/wandering.py",
    "rulecalc/checking/",
    "rulecalc/tooling.py",
)
EDITOR_PACKAGES = ["jinja2", "markdown_it", "markupsafe", "mdurl", "yaml"]
EDITOR_IMPORTS = """
    csv encodings.cp437 encodings.idna encodings.punycode html importlib.util jinja2.debug pathlib
    pprint shlex textwrap zipfile
""".split()  # noqa: SIM905
_EDITOR_TOOLS = "__init__ comparing/ facets house_editor/ pictures/__init__ prose/ site/ spreadsheet"
EDITOR_SOURCES = (*FOR_TOOLS, *(f"rulewright/{it}" for it in _EDITOR_TOOLS.split()))


def library(pyodide: Path) -> Path:
    """The pruned standard library with icepool. It is slow to make and seldom changes."""
    added = package_sources("icepool") | _sources(HERE / "stand_ins")

    def fill(folder: Path) -> None:
        click.echo("Compiling Python for the browser (once)...", err=True)
        kept = _needed(pyodide, added, ENGINE_IMPORTS + LATE_IMPORTS) | added
        _compile(pyodide, pyodide / "python_stdlib.zip", kept, folder / ARCHIVE)

    return cached_folder(f"library-{_key(pyodide, added)}", fill) / ARCHIVE


def engine(pyodide: Path, library_archive: Path) -> Path:
    sources = engine_sources()

    def fill(folder: Path) -> None:
        _compile(pyodide, library_archive, sources, folder / ARCHIVE)

    return cached_folder(f"engine-{_key(pyodide, sources)}", fill) / ARCHIVE


def editor(pyodide: Path, library_archive: Path) -> Path:
    """What the editor of house rules needs beyond the other two, with the site's templates as they are."""
    own = package_sources("rulecalc") | package_sources("rulewright")
    own = {name: own[name] for name in own if name.startswith(EDITOR_SOURCES)}
    templates = {
        path.relative_to(HERE.parents[1]).as_posix(): path.read_bytes()
        for path in sorted((HERE.parent / "site" / "templates").rglob("*.html"))
    }
    libraries = _editor_library(pyodide, library_archive)

    def fill(folder: Path) -> None:
        _compile(pyodide, library_archive, own, folder / ARCHIVE)
        files = _read_zip(libraries) | _read_zip(folder / ARCHIVE) | templates
        _write_zip(folder / ARCHIVE, files)

    key = _key(pyodide, own | templates | {libraries.parent.name: b""})
    return cached_folder(f"editor-{key}", fill) / ARCHIVE


def as_sent(archive: Path) -> Path:
    """Gzipped whole, which is a sixth smaller than file by file, and which the browser undoes natively."""

    def fill(folder: Path) -> None:
        (folder / "archive.gz").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))

    return cached_folder(f"{archive.parent.name}-sent", fill) / "archive.gz"


def _editor_library(pyodide: Path, library_archive: Path) -> Path:
    added = _sources(HERE / "stand_ins")
    for package in EDITOR_PACKAGES:
        added |= package_sources(package)

    def fill(folder: Path) -> None:
        shipped = _read_zip(library_archive)
        needed = _needed(pyodide, added, [*EDITOR_PACKAGES, *EDITOR_IMPORTS])
        kept = {name: source for name, source in needed.items() if f"{name}c" not in shipped}
        _compile(pyodide, library_archive, kept, folder / ARCHIVE)

    key = _key(pyodide, added | {library_archive.parent.name: b""})
    return cached_folder(f"editor-library-{key}", fill) / ARCHIVE


def _needed(pyodide: Path, added: Mapping[str, bytes], imports: list[str]) -> dict[str, bytes]:
    """The sources that importing these reads, among the standard library's and those `added`."""
    sources = _read_zip(pyodide / "python_stdlib.zip") | dict(added)
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "library.zip")
        _write_zip(whole, sources)
        return {name: sources[name] for name in _call(pyodide, whole, "sources_needed", imports)}


def engine_sources() -> dict[str, bytes]:
    """Without what only the tools and the editor use."""
    sources = package_sources("rulecalc")
    return {name: sources[name] for name in sources if not name.startswith(FOR_TOOLS)}


def package_sources(package: str) -> dict[str, bytes]:
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return {f"{package}/{name}": source for name, source in _sources(Path(spec.origin).parent).items()}


def _sources(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*.py"))}


def _key(pyodide: Path, sources: Mapping[str, bytes]) -> str:
    recipe = [pyodide / "package.json", HERE / "bytecode.py", HERE / "in_pyodide.py", HERE / "pyodide.mjs"]
    return digest(*(path.read_bytes() for path in recipe), *map(str.encode, sources), *sources.values())


def _compile(pyodide: Path, library_archive: Path, sources: Mapping[str, bytes], target: Path) -> None:
    texts = {name: importlib.util.decode_source(sources[name]) for name in sorted(sources)}
    compiled = _call(pyodide, library_archive, "compile_sources", texts)
    files = {f"{name}c": base64.b64decode(code) for name, code in compiled.items()}
    _write_zip(target, files)


def _call(pyodide: Path, library_archive: Path, function: str, argument: object) -> Any:
    node.require_node()
    command = (HERE / "pyodide.mjs", pyodide, library_archive, HERE / "in_pyodide.py", function)
    return json.loads(node.run("node", *command, stdin=json.dumps(argument)))


def _read_zip(file: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write_zip(target: Path, files: Mapping[str, bytes]) -> None:
    """Not compressed: see `as_sent`."""
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in files.items():
            # ZipInfo's fixed date gives equal files an equal archive, and so an equal address.
            archive.writestr(zipfile.ZipInfo(name), content)
