"""A file as people really save or type it gives the same game as a clean one."""

import unicodedata

import pytest
from lantern import FILES, Lantern

SCOUT, STRIKE, WOUNDS = "collections/trades/scout.yaml", "calculators/strike.yaml", "tables/wounds.yaml"

SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-16 LE": lambda text: f"\ufeff{text}".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "no last newline": str.rstrip,
    "document markers": lambda text: f"---\n{text}---\n",
    "blank lines with tabs": lambda text: f"\t\n{text} \t\n",
    "all indented": lambda text: "".join(f"  {line}" for line in text.splitlines(keepends=True)),
}

TYPED = [
    (
        SCOUT,
        "wage: 10",
        ["wage: 010", "wage: +10", 'wage: "10"', "wage: '10'", "wage: １０", "wage: 10 # a day"],
    ),
    (SCOUT, "load: 1.5", ["load: 1.50", "load: +01.5", 'load: "1.5"']),
    (SCOUT, "urban: false", ["urban: no", "urban: False", "urban: 'false'", "urban: OFF"]),
    (
        SCOUT,
        "name: Scout",
        ['name: "Scout"', "name: Scout  # or ranger", "name: Scout \t", "name: |\n  Scout"],
    ),
    (SCOUT, "[sneaking, sword_play]", ["[sneaking, sword_play,]", "\n- sneaking\n- sword_play"]),
    (STRIKE, "max: 10", ["max: 010", "max: +10", 'max: "10"']),
    (STRIKE, "3d6", ["3D6", "3 d6"]),
    (WOUNDS, "01-05: 3", ["01–05: 3", "01 - 05: 3", '"01-05": 3', "01-05: {harm: 3}"]),
    (WOUNDS, "96-00", ["96–00", "96—00", "96−00"]),
    ("game.yaml", "format: 1", ['format: "1"']),
]


def test_values_are_typed_and_files_put_together(game):
    data = game.data()
    assert data["collections"]["trades"]["entries"]["scout"] == {
        "name": "Scout",
        "teaches": ["sneaking", "sword_play"],
        "requires": {"sneaking": 1},
        "wage": 10,
        "load": "1.5",
        "motto": "Tread softly",
        "urban": False,
    }
    assert data["tables"]["wounds"]["rows"] == {
        "01-05": {"harm": 3},
        "06-95": {"harm": 1},
        "96-00": {"harm": 0},
    }
    strike, hero = data["calculators"]["strike"], data["calculators"]["hero"]
    assert strike["inputs"]["agility"] == {"type": "integer", "min": "0", "max": "10", "default": "2"}
    assert [example["given"] for example in strike["examples"]] == [{"agility": "9"}, {"trade": "warden"}]
    assert [(step["id"], step["name"]) for step in hero["steps"]] == [
        ("calling", "Calling"),
        ("purse", "Purse"),
    ]


@pytest.mark.parametrize("way", SAVED)
def test_ways_of_saving(game, way):
    files = {name: text.replace("Luck", "Удача 運 é 🎲") for name, text in FILES.items()}
    for name, text in files.items():
        game.write(name, text)
    clean = game.data()
    assert clean["rulings"]["luck"]["name"] == "Удача 運 é 🎲"
    for name, text in files.items():
        game.write(name, SAVED[way](text))
    assert game.data() == clean


@pytest.mark.parametrize(("name", "old", "spellings"), TYPED)
def test_ways_of_typing(game, name, old, spellings):
    clean = game.data()
    for spelling in spellings:
        game.write(name, FILES[name].replace(old, spelling))
        assert game.data() == clean, spelling


@pytest.mark.parametrize(
    "words",
    [
        "no",
        "3:1",
        "010",
        "1.50",
        "null",
        "~",
        "2024-01-02",
        "C#",
        "شكرا",
        "“Up” beats “down”",
        "’Tis",
        "ภาษา\u200bไทย",
    ],
)
def test_text_stays_as_written(game, words):
    game.edit(SCOUT, "Tread softly", words)
    assert game.data()["collections"]["trades"]["entries"]["scout"]["motto"] == words


def test_a_typeset_minus_is_a_minus(game):
    game.edit(WOUNDS, "01-05: 3", "01-05: −3")
    assert game.data()["tables"]["wounds"]["rows"]["01-05"] == {"harm": -3}


def test_yml_subfolders_litter_and_a_path_with_spaces_change_nothing(game, tmp_path):
    other = Lantern(tmp_path / "My Games" / "règles")
    other.rename("game.yaml", "game.yml")
    other.rename(SCOUT, "collections/trades/scout.YML")
    other.rename(WOUNDS, "tables/In a fight/wounds.yaml")
    other.rename("examples/strike/more.yaml", "examples/strike/More examples.yaml")
    litter = (
        ".DS_Store Thumbs.db gaps/._armor.yaml gaps/armor.yaml~ gaps/.armor.yaml.swp README.md ../README.md"
    )
    for name in litter.split():
        other.write(name, b"\xff\x00")
    assert other.data() == game.data()
