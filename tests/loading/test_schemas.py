"""The schemas are sound, and the manual says what they say."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from projects import CHECKOUT
from published_schemas import validator

from rulecalc import limits as engine_limits
from rulecalc.errors import InputError
from rulecalc.results.documents import Document, read_document
from rulewright.loading import limits as file_limits
from rulewright.loading import load_project
from rulewright.loading.schemas import documents, resolve

SECTIONS = {
    "game": ["format.md#game.yaml"],
    "chapter": ["format.md#Chapters"],
    "collection entry field": ["format.md#Collections and entries"],
    "table": ["format.md#Tables"],
    "formula": ["format.md#Named formulas", "calculator-format.md#Values"],
    "ruling gap": ["format.md#Rulings and gaps"],
    "input": [
        "calculator-format.md#Inputs",
        "calculator-format.md#Rows",
        "calculator-format.md#How chance answers an input",
        "play-format.md#Trackers",
    ],
    "value": ["calculator-format.md#Values"],
    "check": ["calculator-format.md#Checks"],
    "roll dice": ["calculator-format.md#Rolls", "dice.md#Dice in a roll"],
    "calculator step effect": [
        f"calculator-format.md#{name}"
        for name in ("Builders", "Chance", "Effects", "Generators", "Groups", "Using another calculator")
    ]
    + ["play-format.md#The play view", "play-format.md#Taking figures from a saved character"],
    "kit": ["play-format.md#A kit of your own"],
    "action": ["play-format.md#Actions"],
    "examples": ["calculator-format.md#Examples", "play-format.md#Examples that act"],
    "api": ["api.md#A game's JSON"],
    "saved": ["api.md#A saved character"],
}
SHARED_SECTIONS = [
    "format.md#Keys that every named thing has",
    "play-format.md#Starting answers",
    "calculator-format.md#Calculators",
    "calculator-format.md#Migrations",
]


def page(name):
    return (CHECKOUT / "docs" / name).read_text(encoding="utf-8")


def section(address):
    name, heading = address.split("#")
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^## |\Z)", page(name), re.M | re.S)[1]


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def subschemas(schema):
    """All but conditions, which name keys without declaring them."""
    if isinstance(schema, dict):
        yield schema
        for keyword, inner in schema.items():
            if keyword in ("properties", "$defs"):
                inner = list(inner.values())
            for each in inner if isinstance(inner, list) else [inner]:
                yield from () if keyword in ("if", "not") else subschemas(each)


def words_of(kinds):
    """The keys and the fixed values in some schemas."""
    parts = [part for kind in kinds.split() for part in subschemas(documents()[f"{kind}.json"])]
    words = {word for part in parts for word in (*part.get("properties", ()), *part.get("enum", ()))}
    return set(map(str, words))


@pytest.mark.parametrize("name", documents())
def test_a_schema_is_valid_and_describes_every_property(name):
    Draft202012Validator.check_schema(documents()[name])
    for part in subschemas(documents()[name]):
        for key, described in part.get("properties", {}).items():
            # A scalar's description is of its kind, not of the key.
            while "description" not in described and not described["$ref"].startswith("scalars"):
                described = resolve(described["$ref"])
            assert described.get("description"), key


def test_every_schema_has_a_section():
    covered = {f"{kind}.json" for kinds in SECTIONS for kind in kinds.split()}
    assert covered == set(documents()) - {"common.json", "scalars.json"}


@pytest.mark.parametrize("kinds", SECTIONS)
def test_the_manual_names_every_key_in_the_schemas(kinds):
    addresses = [*SECTIONS[kinds], *SHARED_SECTIONS]
    if kinds == "api":
        addresses += SECTIONS["calculator step effect"]
    code = re.findall(r"```.*?```|`[^`]+`", "\n".join(map(section, addresses)), re.S)
    assert words_of(kinds) - set(re.findall(r"\w+", " ".join(code))) == set()


@pytest.mark.parametrize("kinds", SECTIONS)
def test_the_schemas_have_every_key_in_the_manual(kinds):
    text = "\n".join(map(section, SECTIONS[kinds][: 1 if kinds == "formula" else None]))
    listed = {
        word for cell in re.findall(r"^\| (.*?) \|", text, re.M) for word in re.findall(r"`([a-z_]+)`", cell)
    }
    for block in blocks(text, "yaml"):
        listed |= set() if re.search("/careers/|/gear", block) else yaml.safe_load(block).keys() - {"checks"}
    assert listed - words_of(kinds) == set()


@pytest.mark.parametrize(
    ("address", "kind"),
    [
        ("format.md#Chapters", "chapter"),
        ("format.md#Collections and entries", "collection"),
        ("format.md#Tables", "table"),
        ("format.md#Named formulas", "formula"),
        ("format.md#Rulings and gaps", "ruling"),
        ("calculator-format.md#Calculators", "calculator"),
        ("calculator-format.md#Checks", "calculator"),
    ],
)
def test_the_manuals_samples_pass(address, kind):
    validator(f"{kind}.json").validate(
        {"name": "Sample"} | yaml.safe_load(blocks(section(address), "yaml")[0])
    )


def test_every_games_json_passes_its_schema():
    games = load_project(CHECKOUT, check=False).games
    assert set(games) == {path.parent.name for path in CHECKOUT.glob("rules-data/*/game.yaml")}
    api = validator("api.json")
    for loaded in games.values():
        api.validate(json.loads(json.dumps(loaded.data)))
        assert not api.is_valid(loaded.data | {"gaps": {"nameless": {}}})
    api.validate(json.loads(blocks(page("api.md"), "json")[0]))


def test_the_schema_of_a_saved_character_agrees_with_the_engine():
    saved, sample = validator("saved.json"), json.loads(blocks(page("api.md"), "json")[1])
    assert read_document(sample).to_json() == sample
    saved.validate(sample)
    saved.validate(Document("lantern", "hero").to_json())
    for key in sample:
        assert not saved.is_valid(sample | {key: []})
        with pytest.raises(InputError):
            read_document(sample | {key: []})


def test_the_manual_gives_the_address_of_everything(game):
    game.edit("collections/trades.yaml", "fields:", "pages: true\nfields:")
    model = load_project(game.root).games["lantern"].game
    listed = re.findall(r"^\| `(.*?)`", section("api.md#Page addresses"), re.M)
    found = set()
    for thing in model.everything():
        kind = type(thing).__name__.lower().removeprefix("named")
        address = re.sub(rf"\b{thing.id}(/?)$", rf"<{kind}>\1", model.address(thing))
        for name, placeholder in {
            "lantern": "game",
            "combat": "chapter",
            "skills|trades": "collection",
        }.items():
            address = re.sub(name, f"<{placeholder}>", address)
        found.add(address)
    pages = {
        f"<game>/{page}" for page in ("", "screen/", "credits/", "house-rules/", "<collection>/as-cards/")
    }
    assert found == set(listed) - pages - {"api/<game>.json", "<game>/<collection>.csv"}


def test_the_manual_states_every_limit():
    stated = re.findall(r"\| ([0-9,]+) \| `(\w+)` \|", page("limits.md"))
    constants = {
        name: value for name, value in (vars(file_limits) | vars(engine_limits)).items() if name.isupper()
    }
    assert {name: int(figure.replace(",", "")) for figure, name in stated} == constants
    assert resolve("input.json#/$defs/rows_input/properties/min")["maximum"] == engine_limits.ROWS
