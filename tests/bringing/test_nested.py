"""JSON and YAML whose lists and tables lie at any depth."""

import json

import pytest
import yaml

BOOK = {"title": "Fen Book", "page": 4, "license": "CC0", "authors": [{"name": "The Fen Club"}]}


def table(name, *rows, **more):
    return {"name": name, "dice": "1d6", "rows": [{"min": a, "max": b, **it} for a, b, it in rows], **more}


FEN = {
    "_id": "fen",
    "title": "Fen",
    "omens": {
        "sky": {
            "name": "Sky",
            "summary": "Look up.",
            "contents": {
                "birds": table(
                    "Birds",
                    (1, 3, {"text": "A crow", "next": [{"table": "fen/omens/sky/wind"}]}),
                    (4, 6, {"text": "Both", "next": [{"table": None, "number_of_rolls": 2}]}),
                    (None, None, {"text": "None at all"}),
                ),
                "wind": table("Wind", (1, 5, {"text": "Yes"}), (6, 6, {"text": "No"}), _origin=BOOK),
            },
        }
    },
    "deeds": {
        "travel": {
            "name": "Travel",
            "description": "On the road.",
            "contents": {
                "wade": {
                    "name": "Wade",
                    "text": "Then [__hide__](id:fen/deeds/strife/hide).\n\n{{table:fen/omens/sky/wind}}",
                    "leads_to": ["fen/deeds/strife/hide"],
                    "_gm": "A secret",
                },
                "sink": {"name": "Secret", "draft": True},
            },
        },
        "strife": {"name": "Strife", "contents": {"hide": {"name": "Hide", "text": "Lie low."}}},
    },
}


@pytest.mark.parametrize("form", ["json", "yaml", "yaml in parts"])
def test_groups_tables_and_ids_are_found(author, form):
    files = {"fen.json": json.dumps(FEN)} if form == "json" else {"fen.yaml": yaml.dump(FEN, sort_keys=False)}
    if form == "yaml in parts":
        parts = {key: {"_id": "fen", "title": "Fen", key: FEN[key]} for key in ("omens", "deeds")}
        files = {f"fen/{key}.yml": yaml.dump(it, sort_keys=False) for key, it in parts.items()}
    game = author.imports(files)
    birds, deeds = game["tables"]["birds"], game["collections"]["deeds"]
    assert (birds["roll"], birds["again"]) == ("1d6", {"4-6": 2})
    assert {key: row["result"] for key, row in birds["rows"].items()} == {
        "1-3": "A crow [[tables/wind]]",
        "4-6": "Both",
        "--": "None at all",
    }
    assert deeds["entries"]["wade"] == {
        "name": "Wade",
        "group": "Travel",
        "leads_to": ["hide"],
        "text": "Then [[deeds/hide|hide]].\n\n![[tables/wind]]",
    }
    assert (game["chapters"]["omens-sky"]["parent"], game["chapters"]["omens-sky"]["text"]) == (
        "omens",
        "Look up.",
    )
    assert game["chapters"]["deeds"]["rules"][0]["text"] == "On the road.\n\n- [[deeds/wade]]"
    assert "secret" not in json.dumps(game).lower()


@pytest.mark.parametrize(
    "written",
    [
        "die: d4\nresults: [Fog, Fog, Sun, Hail]",
        "d4: {1-2: Fog, 3: Sun, 4: Hail}",
        "labels: [d4, Result]\nrows: [[1-3, Fog], [4, Hail]]",
        "{1-2: Fog, 3: Sun, 4: Hail}",
        "- {roll: 1-2, result: Fog}\n- {roll: 3, result: Sun}\n- {roll: 4, result: Hail}",
        "formula: 1d4\nresults: [{range: [1, 3], text: Fog}, {range: [4, 4], text: Hail}]",
        "rows: [{low: 1, high: 3, text: &a.b:c Fog}, {low: 4, high: 4, text: Hail}]",
    ],
)
def test_a_table_may_be_written_in_many_ways(author, written):
    [sky] = author.imports({"sky.yaml": written})["tables"].values()
    assert (sky["name"], sky["roll"].removeprefix("1"), sky["rows"]["4"]) == ("Sky", "d4", {"result": "Hail"})


def test_rows_that_do_not_fit_their_dice_are_kept_with_a_note(author):
    holed = table("Sky", (1, 2, {"text": "Fog"}), (4, 6, {"text": "Sun"}))
    sky = author.imports({"sky.json": json.dumps(holed)})["tables"]["sky"]
    assert "roll" not in sky and [list(row.values()) for row in sky["rows"].values()] == [
        ["1-2", "Fog"],
        ["4-6", "Sun"],
    ]
    assert "no row covers 3" in author.said


@pytest.mark.parametrize(
    "written",
    [
        "[Axe, Bow]",
        "[[Name, Cost], [Axe, 1], [Bow, 2]]",
        "{Axe: It chops., Bow: It shoots.}",
        "{Axe: {cost: 1}, Bow: {cost: 2}}",
        "[{pk: 1, fields: {name: Axe}}, {pk: 2, fields: {name: Bow}}]",
        "name: Axe\n---\nname: Bow",
        "[{name: Axe, die: d4, uses: [a, b, c, d]}, {name: Bow, die: d6}]",
    ],
)
def test_a_list_may_be_written_in_many_ways(author, written):
    entries = author.imports({"arms.yaml": written})["collections"]["arms"]["entries"]
    assert {key: it["name"] for key, it in entries.items()} == {"axe": "Axe", "bow": "Bow"}


def test_one_object_is_an_entry_and_a_folder_of_them_a_list(author):
    imp = {
        "name": "Imp",
        "hp": 3,
        "bites": [{"name": "Nip", "harm": "1d4"}],
        "loot": table("", (1, 5, {"text": "Ash"}), (6, 6, {"text": "Gem"})),
    }
    files = {
        "imp.json": json.dumps(imp),
        "pack/a.yaml": "name: Rat\nhp: 1\nlair: no",
        "pack/b.yaml": "name: Bat\nhp: 2",
    }
    game = author.imports(files | {"pack/x/package.json": '{"name": "site", "version": "1"}'})
    assert {key: list(it["entries"]) for key, it in game["collections"].items()} == {
        "imp": ["imp"],
        "pack": ["rat", "bat"],
    }
    assert game["collections"]["imp"]["entries"]["imp"]["loot"] == "[[tables/imp_loot]]"
    assert "package.json: left out" in author.said


def test_a_record_reads_as_its_prose_with_links_and_keeps_its_figures(author):
    def spell(name):
        return {"name": name, "url": f"/api/spells/{name.lower()}"}

    chant = {
        "name": "Chant",
        "desc": "It sheds light, and knows: light, mend.",
        "spells": [spell("Light"), spell("Mend")],
    }
    bite = {"name": "Bite", "desc": "+4 to hit, for 1d6 + 2.", "bonus": 4, "dice": "1d6+2", "uses": 3}
    beasts = [{"name": "Hag", "hp": 9, "armor": [{"kind": "hide", "value": 12}], "acts": [chant, bite]}]
    files = {"beasts.json": json.dumps(beasts), "spells.json": json.dumps([spell("Light"), spell("Mend")])}
    found = author.imports(files)["collections"]["beasts"]
    hag, fields = found["entries"]["hag"], found["fields"]["acts"]["fields"]
    assert (hag["armor"], hag["armor_details"]) == (12, "hide")
    assert (
        hag["acts"][0]["desc"] == "It sheds light, and knows: [[spells/light|light]], [[spells/mend|mend]]."
    )
    assert (hag["acts"][0]["spells"], hag["acts"][1]["dice"]) == (["light", "mend"], "1d6+2")
    assert [key for key, it in fields.items() if not it.get("hidden")] == ["name", "desc", "uses"]


def test_cells_that_name_entries_of_another_sheet_are_links(author):
    files = {
        "foes.csv": 'Name,Carries,Size\nOrc,"Axe, Bow",Axe\nElf,Bow,Tall\n',
        "arms.csv": "Name\nAxe\nBow\n",
    }
    foes = author.imports(files)["collections"]["foes"]
    assert foes["entries"]["orc"] == {"name": "Orc", "carries": ["axe", "bow"], "size": "Axe"}


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("a: [1\nb: 2", "a.yaml:2: this is not YAML"),
        ("a: *b", "nothing above it is marked &b"),
        ("a: 1", "no list of things"),
        ("[" * 100, "nested too deeply"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n} , ' * 9}]\n" for n in range(9)),
            "over the limit",
        ),
    ],
    ids=range(5),
)
def test_bad_yaml_is_refused_with_its_cause(author, written, words):
    assert words in author.is_refused({"a.yaml": written})
