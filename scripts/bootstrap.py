"""Sets up .venv and the other things that serve, test and benchmark need, the first time and after a change.

It has to run on an old Python far enough to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
# The headless shell is Chromium without its windows, and opens a page in a third of the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The programs that the tests in WebKit need, with their Debian packages.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
# Debian has no driver for Firefox, so it comes from conda-forge.
GECKODRIVER = VENV / "geckodriver"


def prepare_to_serve() -> None:
    _install_python_packages(".")


def prepare_to_lint() -> None:
    _install_python_packages(".[dev]")
    _once(CHECKOUT / "node_modules" / ".installed", ["package-lock.json"], _install_node_packages)


def prepare_to_test() -> None:
    prepare_to_lint()
    chromium = _find_chromium() or _install_chromium()
    if chromium:
        os.environ["RULEWRIGHT_CHROMIUM"] = chromium


def install_webkit() -> None:
    missing = [package for program, package in WEBKIT.items() if not shutil.which(program)]
    if missing and not shutil.which("apt-get"):
        sys.exit(
            f"The tests in WebKit need {' and '.join(WEBKIT)} on PATH, and there is no apt-get to fetch them."
        )
    if missing:
        _install_debian_packages("WebKit", "--no-install-recommends", *missing)


def install_firefox() -> None:
    if not (shutil.which("firefox-esr") or shutil.which("firefox")):
        if not shutil.which("apt-get"):
            sys.exit("The tests in Firefox need it on PATH, and there is no apt-get to fetch it.")
        _install_debian_packages("Firefox", "--no-install-recommends", "firefox-esr")
    if shutil.which("geckodriver") or (GECKODRIVER / "bin" / "geckodriver").exists():
        return
    if not shutil.which("micromamba"):
        sys.exit("The tests in Firefox need geckodriver on PATH, or micromamba to install it with.")
    create = ("micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge")
    _step("Installing geckodriver", *create, "--prefix", GECKODRIVER, "geckodriver")


def install_mosquitto() -> None:
    """For the tests of the live table. Debian puts it where only root's PATH looks."""
    if shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin"):
        return
    if not shutil.which("apt-get"):
        sys.exit("The tests of the live table need mosquitto on PATH, and there is no apt-get to fetch it.")
    _install_debian_packages("Mosquitto", "--no-install-recommends", "mosquitto")


def finish_with(*command: str | Path) -> NoReturn:
    """Runs the command in the checkout with this script's arguments, and exits as it does."""
    process = subprocess.Popen([*command, *sys.argv[1:]], cwd=CHECKOUT)
    # Ctrl-C reaches the command too, which is left to tidy up. Other ways of stopping are passed on.
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(process.wait())


def _require_python_and_node() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rulewright needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    advice = f"Rulewright needs Node {OLDEST_NODE} or later, with npm, from https://nodejs.org/"
    node = shutil.which("node")
    if not node or not shutil.which("npm"):
        sys.exit(f"{advice}; `{'npm' if node else 'node'}` is not on PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version[1:].partition(".")[0]) < OLDEST_NODE:
        sys.exit(f"{advice}; this is {version}.")


def _install_python_packages(requirement: str) -> None:
    _require_python_and_node()
    if not _has_working_venv():
        _step("Making .venv", sys.executable, "-m", "venv", "--clear", VENV)

    def install() -> None:
        pip = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--quiet")
        _step("Installing Python packages", *pip, "install", "-c", "constraints.txt", "-e", requirement)

    _once(VENV / f"installed{requirement}", ["pyproject.toml", "constraints.txt"], install)


def _has_working_venv() -> bool:
    """One that was moved or copied with the checkout still points to where it was made."""
    settings = VENV / "pyvenv.cfg"
    made_here = settings.is_file() and f" {VENV}\n" in settings.read_text(encoding="utf-8")
    return made_here and all(shutil.which(program, path=PROGRAMS) for program in ("python", "pip"))


def _install_node_packages() -> None:
    _step("Installing npm packages", shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit")


def _find_chromium() -> str | None:
    named = os.environ.get("RULEWRIGHT_CHROMIUM")
    if named and not shutil.which(named):
        sys.exit(f"RULEWRIGHT_CHROMIUM is {named}, which is not a program.")
    return next(filter(None, map(shutil.which, [named] if named else CHROMIUM_NAMES)), None)


def _install_chromium() -> str | None:
    """Its path, unless it is Playwright's own."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        _install_debian_packages("Chromium", "chromium-headless-shell")
        return _find_chromium()
    _step("Getting Playwright's Chromium", PYTHON, "-m", "playwright", "install", "chromium")
    return None


def _install_debian_packages(what: str, *arguments: str) -> None:
    as_root = () if os.geteuid() == 0 else ("sudo",)
    apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    _step("Updating the list of Debian packages", *apt, "update")
    _step(f"Installing {what}", *apt, "install", *arguments)


def _once(stamp: Path, inputs: list[str], action: Callable[[], None]) -> None:
    """Acts unless it has already done so for these files as they are now."""
    state = hashlib.sha256(b"".join((CHECKOUT / name).read_bytes() for name in inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != state:
        action()
        stamp.write_text(state)


def _step(what: str, *command: str | Path) -> None:
    print(f"{what}...", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=CHECKOUT):
        sys.exit(f"{what} failed; the reason is above.")


if __name__ == "__main__":
    if "--no-browsers" in sys.argv:
        prepare_to_lint()
    else:
        prepare_to_test()
        install_webkit()
        install_firefox()
        install_mosquitto()
