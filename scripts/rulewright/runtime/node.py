"""Running Node and npm."""

import shutil
import subprocess
from pathlib import Path

import click

OLDEST_NODE = 20


class RuntimeUnavailable(click.ClickException):
    """The Python runtime for the browser could not be fetched or compiled."""


def require_node() -> None:
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise RuntimeUnavailable(f"Building the site needs Node {OLDEST_NODE} or later; this is {version}.")


def path_of(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise RuntimeUnavailable(
            f"Building the site needs Node {OLDEST_NODE} or later, with npm, and `{program}` is not on PATH. "
            "Get it from https://nodejs.org/."
        )
    return path


def run(program: str, *arguments: str | Path, folder: Path | None = None, stdin: str = "") -> str:
    command = [path_of(program), *arguments]
    done = subprocess.run(
        command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise RuntimeUnavailable(
            f"Could not prepare the site's Python runtime. {program} said:\n{done.stderr.strip()[-3000:]}"
        )
    return done.stdout
