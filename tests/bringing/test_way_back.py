"""A collection downloaded as CSV, and imported again."""

import csv
import io
import shutil

import pytest
import yaml
from projects import CHECKOUT

from rulewright.loading import load_project
from rulewright.spreadsheet import as_csv, without_text_mark

GEAR = """
    name: Gear
    fields:
      cost: {type: number, prefix: Cr}
      note: {type: text}
      tags: {type: list}
      uses: {type: records, fields: {what: {type: text}, dice: {type: dice}}}
    entries:
      # The cheapest.
      rope: {name: Rope, cost: 1/8, note: "=1+1", tags: [long, "a; b"]}
      pick:
        name: "@Pick"
        cost: -1.125
        note: "'Tis 1-3"
        uses: [{what: Dig, dice: 1d4}]
        text: |
          See [[rope]], at {{ this.cost }}.

      # The dearest.
      cart: {name: Cart, note: "007", tags: [big, slow]}
"""


@pytest.fixture
def download(author):
    files = {"game.yaml": "format: 1\nname: Vale", "collections/gear.yaml": GEAR}
    files["collections/gear/lamp.yaml"] = "name: Lamp  # Oil.\ncost: 2\n"
    author.write({f"rules-data/vale/{name}": text for name, text in files.items()})
    return as_csv(load_project(author.root).games["vale"].data["collections"]["gear"])


def test_cells_stay_text_in_a_spreadsheet(download):
    rows = list(csv.reader(io.StringIO(download)))
    assert [row[1:4] for row in rows[1:4]] == [
        ["Rope", "'1/8", "'=1+1"],
        ["'@Pick", "-1.125", "'Tis 1-3"],
        ["Cart", "", "'007"],
    ]


def test_importing_the_download_changes_nothing(author, download):
    before = author.files()
    author.imports({"gear (1).csv": download.encode()})
    assert author.files() == before


def test_edits_change_only_their_own_lines(author, download):
    edited = download.replace("Lamp,2", "Lamp,3").replace("-1.125", "4") + ",Tent,9,,dry; warm,,\r\n"
    assert "--force" in author.is_refused({"gear.csv": edited.encode()})
    entries = author.imports({"gear.csv": edited.encode()}, "--force")["collections"]["gear"]["entries"]
    assert (entries["pick"]["cost"], entries["tent"]["tags"]) == (4, ["dry", "warm"])
    assert (author.folder / "collections/gear/lamp.yaml").read_text() == "name: Lamp  # Oil.\ncost: 3\n"
    assert "\n\n  # The dearest.\n  cart: {" in (author.folder / "collections/gear.yaml").read_text()


@pytest.mark.parametrize(
    ("old", "new", "words"), [("Lamp,2", "Lamp,cheap", "cell C5"), ("[[rope]]", "[[gone]]", "break")]
)
def test_a_bad_edit_changes_nothing(author, download, old, new, words):
    assert words in author.is_refused({"gear.csv": download.replace(old, new).encode()}, "--force")


def test_every_shipped_collection_comes_back_unchanged(author):
    for game_id, loaded in load_project(CHECKOUT, check=False).games.items():
        shutil.rmtree(author.folder, ignore_errors=True)
        shutil.copytree(CHECKOUT / "rules-data" / game_id, author.folder)
        sheets = {f"{key}.csv": as_csv(it).encode() for key, it in loaded.data["collections"].items()}
        author.run(sheets, ())
        assert "Nothing changed" in author.said


@pytest.mark.parametrize(
    ("name", "header"), [("gear.csv", "ID,Name,Cost"), ("Gear - Copy.csv", "Id,NAME,cost")]
)
def test_a_download_is_known_however_it_is_headed_and_named(author, download, name, header):
    before = author.files()
    author.imports({name: download.replace("id,name,cost", header).encode()}, "--force")
    assert author.files() == before


@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula_wherever_a_spreadsheet_cuts(delimiter):
    texts = ["x;=1+1;", 'x\t"@a', "x\n-2+3", "x;'=1", "a\n- b"]
    entries = {f"e{at}": {"name": "E", "note": text} for at, text in enumerate(texts)}
    written = as_csv({"fields": {"note": {"type": "text"}}, "entries": entries})
    cells = [cell for row in csv.reader(io.StringIO(written), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "@", "-2"))]
    assert [without_text_mark(row[2]) for row in csv.reader(io.StringIO(written))][1:] == texts


def test_hidden_fields_are_not_downloaded_and_outlast_an_edit(author):
    gear = """
        name: Gear
        fields:
          truth: {type: text, hidden: true}
          uses:
            type: records
            fields: {what: {type: text}, dice: {type: dice}, trap: {type: text, hidden: true}}
        entries:
          pick: {name: Pick, truth: Secret, uses: [{what: Dig, dice: 1d4, trap: Secret}]}
    """
    author.write(
        {"rules-data/vale/game.yaml": "format: 1\nname: Vale", "rules-data/vale/collections/gear.yaml": gear}
    )
    download = as_csv(load_project(author.root).games["vale"].data["collections"]["gear"])
    assert "Secret" not in download and "truth" not in download
    game = author.imports({"gear.csv": download.replace("1d4", "1d6").encode()}, "--force")
    assert game["collections"]["gear"]["entries"]["pick"] == {
        "name": "Pick",
        "truth": "Secret",
        "uses": [{"what": "Dig", "dice": "1d6", "trap": "Secret"}],
    }


def test_an_edit_for_house_rules_is_a_file_of_what_differs(author, download):
    base = author.folder.rename(author.folder.with_name("base"))
    before = (base / "collections/gear.yaml").read_text()
    author.write({"rules-data/vale/game.yaml": "format: 1\nname: Ours\nextends: base"})
    edited = download.replace("Lamp,2", "Lamp,3")
    author.imports({"gear.csv": edited.encode()})
    own = author.folder / "collections/gear.yaml"
    assert own.read_text() == "entries:\n  lamp: {cost: 3}\n"
    edited = (
        edited.replace("Lamp,3,", "Lamp,3,Hot").replace("-1.125", "4").replace("big; slow", "") + ",Tent,9\n"
    )
    author.imports({"gear.csv": edited.encode()}, "--force")
    assert yaml.safe_load(own.read_text())["entries"] == {
        "lamp": {"cost": 3, "note": "Hot"},
        "pick": {"cost": 4},
        "cart": {"tags": []},
        "tent": {"name": "Tent", "cost": 9},
    }
    assert (base / "collections/gear.yaml").read_text() == before
