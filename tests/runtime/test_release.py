"""What `publish` tells the browser about a finished site."""

import json

from rulewright.runtime.release import CONTENTS, RELEASE, publish

PAGE = "<html><main class='page'>{}</main></html>"
SITE = {
    "index.html": PAGE.format("Home"),
    "duel/rules/index.html": PAGE.format("Rules"),
    "404.html": PAGE.format("Lost"),
    "api/duel.json": "{}",
    "assets/theme.js.map": "",
    "sitemap.xml": "Monday",
}


def published(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    publish(folder, "Duels")
    return json.loads((folder / RELEASE).read_text()), json.loads((folder / CONTENTS).read_text())["sizes"]


def test_the_id_follows_the_content_and_not_the_day_of_the_build(tmp_path):
    first, _ = published(tmp_path / "first", SITE)
    again, _ = published(tmp_path / "first", {})
    later, _ = published(tmp_path / "later", SITE | {"sitemap.xml": "Tuesday"})
    edited, _ = published(tmp_path / "edited", SITE | {"api/duel.json": "[]"})

    assert first["id"] == again["id"] == later["id"] != edited["id"]
    stamped = f"<html><main data-release=\"{first['id']}\" class='page'>Home</main></html>"
    assert (tmp_path / "first" / "index.html").read_text() == stamped


def test_a_built_site_is_listed_by_address(tmp_path):
    release, sizes = published(tmp_path, SITE)

    assert set(sizes) == {"", "duel/rules/", "api/duel.json", "sitemap.xml", "manifest.webmanifest"}
    # The SHA-256 of "{}".
    assert release["integrity"] == {"api/duel.json": "sha256-RBNvo1WzZ4oRRq0W9+hknpT7T8If536DEMBg9hyq/4o="}


def test_an_export_is_listed_by_the_addresses_that_its_pages_will_have(tmp_path):
    pages = ["index.md", "playing.md", "duel/index.md", "duel/rules.md", "duel/old/index.html"]

    _, sizes = published(tmp_path, dict.fromkeys(pages, ""))

    assert set(sizes) == {"", "playing/", "duel/", "duel/rules/", "duel/old/", "manifest.webmanifest"}
