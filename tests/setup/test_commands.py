"""scripts/serve and scripts/test on a machine that lacks something, and the locks that they install from."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from projects import CHECKOUT, run
from repositories import git, start_repository

NPM_LOCKS = ["package-lock.json", "scripts/rulewright/runtime/npm/package-lock.json"]


def refusal(*arguments, path):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=CHECKOUT,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.parametrize("script", ["scripts/serve", "scripts/test"])
def test_missing_node_is_named(script):
    assert "needs Node 20 or later" in refusal(script, path="")


def test_old_node_is_named(tmp_path):
    for name in ("node", "npm"):
        (tmp_path / name).write_text("#!/bin/sh\necho v18.19.0\n")
        (tmp_path / name).chmod(0o755)
        (tmp_path / f"{name}.cmd").write_text("@echo v18.19.0\n")

    assert "this is v18.19.0" in refusal("scripts/serve", path=str(tmp_path))


def test_old_python_is_named():
    old = "import sys; sys.version_info = (3, 10); import bootstrap; bootstrap.prepare_to_serve()"
    assert "needs Python 3.11 or later" in refusal("-c", old, path="")


def test_a_moved_checkout_gets_a_new_venv(tmp_path):
    first = tmp_path / "first"
    (first / "scripts").mkdir(parents=True)
    for name in ("scripts/bootstrap.py", "pyproject.toml", "constraints.txt"):
        shutil.copyfile(CHECKOUT / name, first / name)
    run(sys.executable, "-m", "venv", "--without-pip", first / ".venv")
    programs = next((first / ".venv").glob("*/activate")).parent
    (programs / ("pip.exe" if os.name == "nt" else "pip")).touch(0o755)

    def steps(checkout):
        listing = "import bootstrap as b; b._step = lambda what, *_: print(what); b.prepare_to_serve()"
        return run(sys.executable, "-c", listing, folder=checkout / "scripts")

    assert "Making .venv" not in steps(first)
    assert "Making .venv" in steps(first.rename(tmp_path / "second"))


def test_a_checkout_with_windows_line_endings_has_scripts_that_start(tmp_path):
    origin = tmp_path / "origin"
    shutil.copytree(CHECKOUT / ".ci", origin / ".ci")
    for name in (".gitattributes", "scripts/serve"):
        shutil.copy(CHECKOUT / name, origin)
    start_repository(origin)

    git(tmp_path, "clone", "--quiet", "--config", "core.autocrlf=true", str(origin), "clone")

    assert [name for name in (".ci/run", "serve") if b"\r" in (tmp_path / "clone" / name).read_bytes()] == []


@pytest.mark.parametrize(("required", "status"), [("", 0), ("1", 1)])
def test_a_missing_browser_is_said_and_fails_only_where_it_is_required(required, status):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/other_browsers"],
        cwd=CHECKOUT,
        env=os.environ | {"PATH": "", "RULEWRIGHT_REQUIRE_BROWSERS": required},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "WebKit was not tested" in done.stdout) == (status, True)


def test_the_declared_dependencies_are_those_that_are_imported():
    def key(name):
        return re.sub("[._]", "-", re.match(r"[\w.-]+", name)[0].lower())

    sources = [
        *(CHECKOUT / "calculators/rulecalc").rglob("*.py"),
        *(CHECKOUT / "scripts/rulewright").rglob("*.py"),
    ]
    modules = set()
    for statement in (each for source in sources for each in ast.walk(ast.parse(source.read_bytes()))):
        if isinstance(statement, ast.Import):
            modules |= {alias.name.partition(".")[0] for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom):
            modules.add(statement.module.partition(".")[0])
    providers = packages_distributions()
    imported = {key(package) for module in modules for package in providers.get(module, [])} - {"rulewright"}

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    # mkdocs.yml names the theme.
    assert set(map(key, project["dependencies"])) == imported | {"mkdocs-material"}


def test_every_python_dependency_is_locked_to_one_version():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    declared = [*project["dependencies"], *project["optional-dependencies"]["dev"]]
    lines = [line for line in (CHECKOUT / "constraints.txt").read_text().splitlines() if line[0] != "#"]

    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\w.]+( ; .+)?", line)] == []
    locked = {line.partition("==")[0] for line in lines}
    assert {re.match(r"[\w-]+", name)[0].lower() for name in declared} <= locked


@pytest.mark.parametrize("lock", NPM_LOCKS)
def test_npm_locks_hold_no_download_address(lock):
    packages = json.loads((CHECKOUT / lock).read_text())["packages"]
    assert [name for name, package in packages.items() if "://" in package.get("resolved", "")] == []
