"""scripts/serve and scripts/test on a machine that lacks something, and the locks that they install from."""

import json
import os
import re
import subprocess
import sys
import tomllib

import pytest
from projects import CHECKOUT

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
