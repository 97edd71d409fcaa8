"""A new project's site is its author's, and a build remakes only what has changed."""

import json
import os
import re

import pytest
import yaml
from book_game import BOOK
from click.testing import CliRunner
from PIL import Image
from projects import CHECKOUT, RULEWRIGHT, run, write_project

from rulewright.cli import main
from rulewright.loading import load_project
from rulewright.site import remaking
from rulewright.site.colours import WHITE, contrast, read_colour, style_for
from rulewright.site.game_files import Setting
from rulewright.site.loaded_compendium import Repository
from rulewright.site.manual import manual_of
from rulewright.site.menu import Menu

OWN_LOOK = '      logo: logo.png\n      cover: cover.png\n      colours: {primary: "#7a1f2b"}\n'


def with_settings(project, lines):
    settings = project / "mkdocs.yml"
    settings.write_text(settings.read_text().replace("  - rulewright:\n", f"  - rulewright:\n{lines}"))


def test_a_new_project_publishes_its_own_look_and_only_the_pages_for_its_readers(tmp_path):
    run(RULEWRIGHT, "init", tmp_path, "--empty")
    (tmp_path / "rules-data/fen").mkdir()
    (tmp_path / "rules-data/fen/game.yaml").write_text("format: 1\nname: Fen\nsummary: Reeds & <mud>.\n")
    (tmp_path / "docs/news.md").write_text("# News\n")
    logo = Image.new("RGBA", (300, 200))
    logo.paste("gold", (100, 50, 200, 150))
    logo.save(tmp_path / "logo.png")
    Image.new("RGB", (2400, 1260), "navy").save(tmp_path / "cover.png")
    with_settings(tmp_path, OWN_LOOK)
    addresses = {
        "RULEWRIGHT_SITE_URL": "https://example.org/fen",
        "RULEWRIGHT_REPO_URL": "https://example.org/r",
    }
    run(RULEWRIGHT, "build", folder=tmp_path, env=os.environ | addresses)

    site = tmp_path / "site"
    published = {page.parent.name for page in site.glob("*/index.html")}
    assert {"fen", "news", "playing", "running", "for-authors"} <= published
    assert published.isdisjoint({"architecture", "benchmarks", "format", "api", "hosting"})
    cards = json.loads((site / "assets/rulewright/search/manual.json").read_text("utf-8"))["cards"]
    assert {card["address"].partition("/")[0] for card in cards} <= {"", *published}
    assert "https://example.org/r/blob/main/docs/format.md" in (site / "for-authors/index.html").read_text(
        "utf-8"
    )

    preview = dict(
        re.findall(r'property="og:(\w+)" content="(.*?)"', (site / "index.html").read_text("utf-8"))
    )
    assert (preview["title"], preview["description"]) == ("Fen", "Reeds &#38; &#60;mud&#62;.")
    with Image.open(site / preview["image"].removeprefix("https://example.org/fen/")) as cover:
        assert cover.size == (1200, 630)
    manifest = json.loads((site / "manifest.webmanifest").read_text("utf-8"))
    assert (manifest["name"], manifest["theme_color"]) == ("Fen", "#7a1f2b")
    with Image.open(site / manifest["icons"][-1]["src"]) as icon:
        assert [icon.getpixel(at) for at in ((0, 0), (256, 256))] == [(122, 31, 43), (255, 215, 0)]


def test_every_page_of_the_manual_is_placed_before_or_after_the_divider():
    [plugin] = yaml.load((CHECKOUT / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)["plugins"]
    assert {page.name for page in CHECKOUT.glob("docs/*.md")} == {"index.md", *plugin["rulewright"]["manual"]}


@pytest.mark.parametrize(
    ("docs", "address"), [("", "../for-authors.md"), ("https://r/", "https://r/api.md#keys")]
)
def test_a_link_to_a_page_that_is_left_out_still_leads_somewhere(docs, address):
    written = {
        "a/play.md": "[API](../api.md#keys) ![](both.png)",
        "api.md": "# API\n![](api.png) ![](both.png)",
    }
    manual = manual_of(written, ["api.png", "both.png", "logo.png"], ["api.md"], docs)
    assert manual.pages["a/play.md"] == f"[API]({address}) ![](both.png)"
    assert manual.left_out == {"api.md", "api.png"}


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("      logo: lost.png\n", "the logo 'lost.png' is not a file in this project"),
        ("      cover: mkdocs.yml\n", "not a picture that browsers can show"),
        ("      colours: {primary: blod}\n", "'blod' is not a colour"),
        ("      colours:\n        primary: #7a1f2b\n", "Put a colour in quotes"),
    ],
)
def test_a_slip_in_the_look_is_named(tmp_path, monkeypatch, lines, said):
    monkeypatch.chdir(write_project(tmp_path, BOOK))
    with_settings(tmp_path, lines)
    failed = CliRunner().invoke(main, ["build"], catch_exceptions=False)
    assert failed.exit_code == 1
    assert said in failed.output


@pytest.mark.parametrize("colour", ["yellow", "white", "black", "#7a1f2b", "gray"])
def test_links_stay_readable_in_any_colour(colour):
    light, dark = map(read_colour, re.findall("--rw-accent:(#.{6})", style_for(read_colour(colour), None)))
    assert contrast(light, WHITE) >= 4.5
    assert contrast(dark, read_colour("#1a2427")) >= 4.5


def test_a_build_remakes_a_game_only_if_it_or_its_base_has_changed(tmp_path, monkeypatch):
    others = {
        "ours/game.yaml": "format: 1\nname: Ours\nextends: fen\n",
        "race/game.yaml": "format: 1\nname: R\n",
    }
    project, loaded = write_project(tmp_path / "project", BOOK | others), []
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    monkeypatch.setattr(
        remaking, "load_project", lambda root, only: loaded.extend(only) or load_project(root, only)
    )

    def remade(branch="main"):
        loaded.clear()
        setting = Setting(Repository("https://example.org/r", branch), "Site", False)
        made = remaking.made_for_build(project, ["fen", "ours", "race"], setting)
        return loaded, "A net slips." in made.sites["ours"].pages["ours/rules/fights/index.md"].html

    assert remade() == (["fen", "ours", "race"], False)
    assert remade() == ([], False)
    chapter = project / "rules-data/fen/chapters/fights.yaml"
    chapter.write_text(chapter.read_text().replace("A net holds.", "A net slips."))
    assert remade() == (["fen", "ours"], True)
    assert remade("next") == (["fen", "ours", "race"], True)


def test_a_menu_does_not_grow_with_a_long_list(tmp_path):
    chapters = {f"fen/chapters/c{n:03}.yaml": f"name: Chapter {n}" for n in range(300)}
    project = write_project(tmp_path, {"fen/game.yaml": "format: 1\nname: Fen", **chapters})
    html = Menu(load_project(project, check=False).games["fen"].game).html("fen/rules/c150/", ["fen/"])
    assert re.findall(r"Chapter (\d+)", html) == [str(n) for n in range(138, 162)]
    assert 'href="../../../fen/#rules">All 300<' in html
