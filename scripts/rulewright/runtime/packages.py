"""The npm packages that a site ships, at the versions in npm/package-lock.json."""

import shutil
from pathlib import Path

import click

from rulewright.runtime import node
from rulewright.runtime.cache import cached_file, cached_folder, digest

LOCKED = Path(__file__).with_name("npm")


def node_modules() -> Path:
    lock = (LOCKED / "package-lock.json").read_bytes()
    return cached_folder(f"npm-{digest(lock)}", _install) / "node_modules"


def libraries() -> dict[str, Path]:
    """The modules that the site's scripts import from `vendor`, by name."""
    modules = node_modules()
    # TweetNaCl is older than modules, and leaves itself in a global.
    nacl = (modules / "tweetnacl" / "nacl-fast.min.js").read_bytes() + b"\nexport default self.nacl;\n"
    # Idiomorph's module is three times the size of its script, which every calculator waits for.
    morph = (modules / "idiomorph" / "dist" / "idiomorph.min.js").read_bytes() + b"\nexport { Idiomorph };\n"
    return {
        "idiomorph.js": cached_file("idiomorph.js", morph),
        "minisearch.js": modules / "minisearch" / "dist" / "es" / "index.js",
        "mqtt.js": modules / "mqtt" / "dist" / "mqtt.esm.js",
        "tweetnacl.js": cached_file("tweetnacl.js", nacl),
        "uqr.js": modules / "uqr" / "dist" / "index.mjs",
    }


def _install(folder: Path) -> None:
    node.require_node()
    click.echo("Fetching Pyodide and the site's libraries with npm (once)...", err=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(LOCKED / name, folder / name)
    node.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)
