"""`rulewright import GAME` with no files follows the recorded sources, and loses nothing of the author's."""

import shutil
from pathlib import Path

import pytest

from rulewright.importing.following import Follower

TABLE = "| d4 | Sky |\n|-|-|\n| 1-3 | {0} |\n| 4 | Sun |"
TRAVEL = f"# Travel\n## Example\nWalk.\n## Weather\n{TABLE.format('Fog')}"
BOOK = {
    "book/travel.md": TRAVEL,
    "book/rest.md": "# Rest\nSleep.",
    "book/gear.csv": "id,name\naxe,Axe\nbow,Bow",
}


@pytest.fixture
def author(author):
    author.imports(BOOK)
    return author


def again(author, files, *arguments):
    author.write(files)
    return author.imports({}, *arguments)


def edit(author, name, old, new):
    file = author.folder / name
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_it_follows_what_is_changed_added_and_removed(author):
    (author.root / "book/rest.md").unlink()
    game = again(author, {"book/new.md": "New.", "book/gear.csv": "id,name\nbow,Longbow\ncap,Cap"})
    assert sorted(game["chapters"]) == ["new", "travel"]
    assert [it["name"] for it in game["collections"]["gear"]["entries"].values()] == ["Longbow", "Cap"]
    again(author, {})
    assert "Nothing changed" in author.said


def test_ids_stay_when_namesakes_come_first_and_things_are_renamed_or_moved(author):
    (author.root / "book/rest.md").unlink()
    files = {
        "book/a.md": f"## Example\nRun.\n## Weather\n{TABLE.format('Ash')}",
        "book/travel.md": TRAVEL.replace("Example", "On foot"),
        "book/camp/sleep.md": "# Rest\nSleep.",
    }
    game = again(author, files)
    assert [rule["id"] for rule in game["chapters"]["travel"]["rules"]] == ["example", "weather"]
    assert game["tables"]["weather"]["rows"]["1-3"] == {"sky": "Fog"}
    assert game["chapters"]["rest"]["parent"] == "camp"


def test_the_authors_files_and_settings_stay(author):
    author.write({"rules-data/vale/chapters/magic.yaml": "name: My magic"})
    edit(
        author,
        "game.yaml",
        "format: 1",
        "format: 1\ncredits: By me  # Really\norder: {chapters: [travel, magic, rest]}",
    )
    game = again(author, {"book/magic.md": "# Their magic"}, "--force")
    assert [game["chapters"][it]["name"] for it in game["order"]["chapters"]] == [
        "Travel",
        "My magic",
        "Rest",
        "Their magic",
    ]
    assert "credits: By me  # Really" in (author.folder / "game.yaml").read_text()


def test_an_edit_is_replaced_only_with_force_which_can_be_undone(author):
    edit(author, "chapters/rest.yaml", "Sleep.", "Sleep.\nrules: [{id: naps, name: Naps}]")
    assert again(author, {"book/travel.md": "Gone."})["chapters"]["rest"]["rules"]
    author.write({"book/rest.md": "# Rest\nDoze."})
    said = author.is_refused({})
    assert "chapters/rest.yaml: edited" in said
    assert "older than the source); goes: Naps" in said
    edited = author.files()
    assert again(author, {}, "--force")["chapters"]["rest"] == {"name": "Rest", "text": "Doze."}
    again(author, {}, "--undo")
    assert author.files() == edited
    assert again(author, {}, "--undo")["chapters"]["rest"]["text"] == "Doze."


def test_the_record_corrects_a_guess(author):
    edit(author, "chapters/rest.yaml", "Sleep.", "Mine.")
    choices = "format: 1\nkeep: [chapters/rest.yaml]\nleave_out: [book/gear.csv]\nas_written: [book/two.md]"
    edit(author, "import.yaml", "format: 1", choices)
    game = again(author, {"book/rest.md": "Doze.", "book/two.md": "# A\na\n# B\nb"}, "--force")
    assert (game["chapters"]["rest"]["text"], len(game["chapters"]["two"]["rules"])) == ("Mine.", 2)
    assert not game.get("collections")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("sources:", "source:", "did you mean 'sources'"),
        ("[book]", "[tome]", "'tome' is not there"),
        ("format: 1", "format: 2", "upgrade"),
        ("[book]", "[book", "not YAML"),
    ],
)
def test_a_slip_in_the_record_is_named(author, old, new, words):
    edit(author, "import.yaml", old, new)
    assert words in author.is_refused({})


def test_more_sources_join_the_record_and_the_order(author):
    author.imports({"appendix.md": "More."})
    game = again(author, {"appendix.md": "Less."})
    assert (game["order"]["chapters"], game["chapters"]["appendix"]["text"]) == (
        ["rest", "travel", "appendix"],
        "Less.",
    )


def test_a_download_saved_over_its_source_updates_the_collection(author):
    shutil.rmtree(author.folder)
    author.imports({"gear.csv": "Name,Cost\nAxe,£3\nBow,£5"})
    gear = author.imports({"gear.csv": "id,name,cost\naxe,Axe,4\nbow,Bow,5"}, "--force")["collections"][
        "gear"
    ]
    assert (gear["fields"]["cost"]["prefix"], gear["entries"]["axe"]["cost"]) == ("£", 4)


def test_serving_imports_again_when_a_source_is_saved(author):
    follower = Follower(author.root)
    assert [*follower.catch_up()] == []
    author.write({"book/rest.md": "# Rest\nDoze off."})
    assert [*follower.catch_up()] == [("Imported 'vale' again: 1 file changed", False)]
    assert "Doze off." in (author.folder / "chapters/rest.yaml").read_text()
    author.write({"book/_config.yml": "exclude: ["})
    assert [has_failed for _, has_failed in follower.catch_up()] == [True]
    assert [*follower.catch_up()] == []


def test_a_record_of_format_1_is_followed(author):
    """The sample is as that format wrote it. Never regenerate it."""
    shutil.rmtree(author.folder)
    shutil.rmtree(author.root / "book")
    shutil.copytree(Path(__file__).with_name("format_1"), author.root, dirs_exist_ok=True)
    game = again(author, {"book/rest.md": "## Naps\nA minute.\n## Naps\nAn hour."})
    assert [rule["id"] for rule in game["chapters"]["rest"]["rules"]] == ["rest-naps", "naps"]
    assert game["collections"]["gear"]["entries"]["punt"]["cost"] == 1200
