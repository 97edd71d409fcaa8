"""Pyodide's installer imports tempfile, shutil and every archive format. The site installs no packages."""

from collections import UserString

# A memory snapshot expects to find the JavaScript reference that this import makes.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Pyodide's JavaScript calls `__str__` on these, which a plain string would lose on the way there.
SITE_PACKAGES = UserString("/lib/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
