"""A release is one finished site. Its files say which pages, rules and engine belong together."""

import base64
import hashlib
import json
import re
import secrets
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from rulewright.runtime.bundle import ASSETS, PYTHON, python_bundle
from rulewright.runtime.cache import digest

RELEASE = f"{ASSETS}/release.json"
CONTENTS = f"{ASSETS}/contents.json"
MANIFEST = "manifest.webmanifest"

# No reader's browser asks for these, or it must never get them from a saved copy.
UNLISTED = (RELEASE, CONTENTS, "service-worker.js", "404.html", "*.map", "*.gz", "*/lunr/*", ".*", "*/.*")
# Dated by the build, so it differs between builds of the same rules.
SITEMAP = "sitemap.xml"
# About what the theme will add to a page that is still Markdown.
THEME_BYTES = 25_000

# On <main>, which is replaced when the reader moves to another page without a reload.
STAMP = re.compile(rb'<main data-release="\w+"')
THEME_COLOUR = "#263238"
ICON_SIZES = (192, 512)
VECTOR_LOGO = f"{ASSETS}/logo.svg"


def publish(folder: Path, name: str, colour: str = THEME_COLOUR, live: bool = False) -> None:
    """Describe a built site, or an export's docs folder, to the browser. A `live` one is never cached."""
    _write_json(folder / MANIFEST, _web_manifest(name, colour, (folder / VECTOR_LOGO).is_file()))
    paths = _listed_files(folder)
    # A live site is never saved, and stamping would rewrite every page for each edit.
    release_id = secrets.token_hex(8) if live else _stamp(paths)
    built = "index.html" in paths
    sizes = dict(_saved_as(name, path.stat().st_size, built) for name, path in paths.items())
    games = {name: path for name, path in paths.items() if fnmatchcase(name, "api/*.json")}
    _write_json(folder / CONTENTS, {"id": release_id, "sizes": sizes, "unchanging": f"{PYTHON}/"})
    _write_json(
        folder / RELEASE,
        {
            "id": release_id,
            "live": live,
            "bytes": sum(sizes.values()),
            "python": python_bundle().settings,
            "integrity": {name: _integrity(path.read_bytes()) for name, path in games.items()},
        },
    )


def _listed_files(folder: Path) -> dict[str, Path]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: path
        for name, path in sorted(paths.items())
        if not any(fnmatchcase(name, pattern) for pattern in UNLISTED)
    }


def _stamp(paths: Mapping[str, Path]) -> str:
    """Names the release by its content, and writes that name into every page."""
    files = {name: path.read_bytes() for name, path in paths.items() if name != SITEMAP}
    pages = {name: STAMP.sub(b"<main", files[name]) for name in files if name.endswith(".html")}
    release_id = digest(
        *(part for name, content in (files | pages).items() for part in (name.encode(), content))
    )
    stamp = f'<main data-release="{release_id}"'.encode()
    for name, content in pages.items():
        paths[name].write_bytes(content.replace(b"<main", stamp, 1))
    return release_id


def _saved_as(path: str, size: int, built: bool) -> tuple[str, int]:
    """The address at which a file is served, and its size there."""
    if path.endswith(".md") and not built:
        return re.sub(r"(^|/)(index|README)/$", r"\1", path.removesuffix(".md") + "/"), size + THEME_BYTES
    return re.sub(r"(^|/)index\.html$", r"\1", path), size


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _web_manifest(name: str, colour: str, has_vector_logo: bool) -> Mapping[str, object]:
    drawn = [
        {
            "src": f"{ASSETS}/offline/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    return {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": [{"src": VECTOR_LOGO, "sizes": "any", "type": "image/svg+xml"}]
        if has_vector_logo
        else drawn,
    }


def _write_json(path: Path, content: Mapping[str, object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content, separators=(",", ":")), encoding="utf-8")
