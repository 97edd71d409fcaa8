"""The pruned library, the cache that holds it, and the notices that go with it."""

import ast
import base64
import gzip
import json
import re
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulewright.runtime import bytecode, node, site_files
from rulewright.runtime.cache import cached_folder
from rulewright.runtime.packages import node_modules

# What the kept modules import only when they are run as scripts, trace memory, or convert dates for
# JavaScript; and `random`'s fallback for a hash that Pyodide has built in.
NEVER_REACHED = {"argparse", "statistics", "tracemalloc", "datetime", "hashlib"}
LATE_IMPORT = re.compile(rb"^\s+(?:import|from) (\w+)(?: import| as|,|$)", re.MULTILINE)


@pytest.fixture(scope="module")
def pyodide():
    return node_modules() / "pyodide"


@pytest.fixture(scope="module")
def probe(pyodide):
    """Imports modules in the shipped archives, and tells which of them failed."""
    library = bytecode.library(pyodide)
    engine = base64.b64encode(bytecode.engine(pyodide, library).read_bytes()).decode()
    command = (bytecode.HERE / "pyodide.mjs", pyodide, library, Path(__file__).with_name("probe.py"), "probe")
    return lambda modules: json.loads(node.run("node", *command, stdin=json.dumps([engine, sorted(modules)])))


def imports_in(source):
    """Every module that the source imports by its full name, those inside functions included."""
    for statement in ast.walk(ast.parse(source)):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.level == 0:
            yield statement.module


def test_all_that_the_engine_and_icepool_can_import_is_shipped(probe):
    sources = bytecode.engine_sources() | bytecode.package_sources("icepool")
    sources = {name: sources[name] for name in sources if not (bytecode.HERE / "stand_ins" / name).exists()}
    modules = {name for source in sources.values() for name in imports_in(source)}

    # sqlite3 is there to show that the probe notices a pruned module.
    assert probe(modules | {"sqlite3"}) == ["sqlite3"]


def test_all_that_the_kept_modules_import_late_is_shipped(pyodide, probe):
    stand_ins = bytecode.HERE / "stand_ins"
    kept = [name.removesuffix("c") for name in zipfile.ZipFile(bytecode.library(pyodide)).namelist()]
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stock:
        names = set(stock.namelist())
        sources = [stock.read(name) for name in kept if name in names and not (stand_ins / name).exists()]
    # By pattern, since this Python may be too old to parse them.
    late = {name.decode() for source in sources for name in LATE_IMPORT.findall(source)}
    in_stock = {name for name in late if f"{name}.py" in names or f"{name}/__init__.py" in names}

    assert set(probe(in_stock)) == NEVER_REACHED


def test_an_edit_to_the_engine_changes_its_address_and_no_other(monkeypatch):
    before = set(site_files())
    sources, edits = bytecode.package_sources, {"rulecalc": {"rulecalc/edit.py": b"EDITED = True\n"}}
    monkeypatch.setattr(bytecode, "package_sources", lambda name: sources(name) | edits.get(name, {}))

    [changed] = set(site_files()) - before

    assert changed.startswith("assets/rulewright/python/engine-")
    with gzip.open(site_files()[changed]) as archive:
        assert "rulecalc/edit.pyc" in zipfile.ZipFile(archive).namelist()


def test_a_cached_runtime_needs_no_node(monkeypatch):
    files = site_files()
    monkeypatch.setenv("PATH", "")
    assert site_files() == files


def test_without_node_the_build_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(node.RuntimeUnavailable, match="needs Node 20 or later"):
        site_files()
    assert list(tmp_path.iterdir()) == []


def test_concurrent_builds_share_one_whole_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path))
    all_filling = threading.Barrier(4, timeout=30)

    def build(number):
        def fill(folder):
            (folder / "first").write_text(str(number))
            all_filling.wait()
            (folder / "second").write_text(str(number))

        folder = cached_folder("part", fill)
        return (folder / "first").read_text(), (folder / "second").read_text()

    with ThreadPoolExecutor(4) as pool:
        [(first, second)] = set(pool.map(build, range(4)))

    assert first == second
    assert [path.name for path in tmp_path.iterdir()] == ["part"]


def test_the_notices_hold_the_licences_of_what_is_shipped():
    notices = site_files()["assets/rulewright/notices.txt"].read_text(encoding="utf-8")
    holders = ["Albert Julius Liu", "Luca Ongaro", "Martin Donath", "Zero-Clause BSD"]
    texts = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"]
    assert [words for words in holders + texts if words not in notices] == []
