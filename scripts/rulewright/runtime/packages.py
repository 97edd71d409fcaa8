"""The npm packages that a site ships, at the versions in npm/package-lock.json."""

import shutil
from pathlib import Path

import click

from rulewright.runtime import node
from rulewright.runtime.cache import cached_folder, digest

LOCKED = Path(__file__).with_name("npm")


def node_modules() -> Path:
    lock = (LOCKED / "package-lock.json").read_bytes()
    return cached_folder(f"npm-{digest(lock)}", _install) / "node_modules"


def _install(folder: Path) -> None:
    node.require_node()
    click.echo("Fetching Pyodide with npm (once)...", err=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(LOCKED / name, folder / name)
    node.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)
