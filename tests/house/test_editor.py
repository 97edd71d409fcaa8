"""Making house rules in forms, passing them on, and what becomes of them after a deploy."""

import json
import sys
from pathlib import Path

import pytest
from house.marsh import (
    as_file,
    ask,
    calculated,
    deploy,
    house,
    load,
    made_files,
    offered,
    rules,
    submit,
    words,
)
from projects import run
from stated_limits import at_limit

from rulecalc import bridge
from rulewright.runtime.bytecode import EDITOR_SOURCES

SAMPLE = Path(__file__).with_name("set-1.json").read_bytes()
CHANGES = json.loads(SAMPLE)["changes"]


@pytest.fixture(autouse=True)
def marsh():
    deploy()


def pay(changes, **answers):
    return calculated(changes, **answers)["values"]["pay"]


def received(content):
    return offered(as_file(content))


def test_a_set_in_format_1_applies_from_its_file_and_its_link():
    offer = received(b"\xef\xbb\xbf" + SAMPLE)
    assert offer["set"] == json.loads(SAMPLE)
    assert offered({"rules": ask("summary", house_rules=offer["set"])["link"].partition("=")[2]}) == offer
    for line in (
        "Base wage Book 10 House rule 12",
        "New trade Wage: 3 Load: 1 Teaches: Singing",
        "House rule Removed",
    ):
        assert line in words(offer["html"])
    assert pay(CHANGES, trade="cook") == 12 + 3 + 5


@pytest.mark.parametrize("target", ["entries/trades/diver", "rows/finds/3+", "numbers/crew", "readings/tips"])
def test_a_form_that_is_sent_untouched_changes_nothing(target):
    assert submit(target, {})["house_rules"]["changes"] == {}


def test_every_type_of_field_is_read_as_it_is_typed():
    typed = {"name": " Élan  2 ", "wage": "−3", "load": "1½", "hit": "2d4", "urban": "on", "motto": "no"}
    typed |= {"lore": "See [[wages]].\r\n", "best": "sing", "teaches": ["sing"], "tags": "a\r\n\r\nb"}
    typed |= {
        "grants.climb": "1",
        "loot": "finds",
        "bonus": "crew",
        "tools.0": ["", "on"],
        "tools.0.tool": "Pan",
    }
    fields = {"name": "Élan 2", "wage": -3, "load": "3/2", "hit": "2d4", "urban": True, "motto": "no"}
    fields |= {"lore": "See [[wages]].", "best": "sing", "teaches": ["sing"], "tags": ["a", "b"]}
    fields |= {"grants": {"climb": 1}, "loot": "finds", "bonus": "crew", "tools": [{"tool": "Pan"}]}
    changes = submit("entries/trades/", typed)["house_rules"]["changes"]
    assert changes == {"entries/trades/elan_2": {"action": "add", "fields": fields}}
    assert submit("entries/trades/elan_2", {}, changes)["house_rules"]["changes"] == changes
    assert submit("entries/trades/elan_2", {}, changes, "revert")["house_rules"]["changes"] == {}


def test_the_preview_shows_what_this_one_change_moves():
    preview = submit("rows/finds/1-2", {"worth": "3"}, {"numbers/base_wage": 20})
    assert "Pay: Pay Now 27 Will be 29" in words(preview["html"])
    assert "Base wage" not in preview["html"]


@pytest.mark.parametrize(
    ("target", "typed", "action", "reason"),
    [
        ("numbers/crew", {"value": "0"}, "save", "“Pay” would break"),
        ("numbers/crew", {"value": "many"}, "save", "is not a number"),
        ("entries/trades/", {"name": "Cook"}, "save", "Wage: this is needed"),
        ("entries/trades/diver", {"wage": "1.000"}, "save", "is not a whole number"),
        ("entries/trades/diver", {"name": ""}, "save", "Name: this needs"),
        ("entries/trades/diver", {"hit": ""}, "save", "cannot be left empty"),
        ("entries/trades/diver", {"lore": "{{ nothing }}"}, "save", "“Diver” would break"),
        ("entries/trades/diver", {}, "remove", "“Wages” still uses Diver"),
        ("entries/skills/sing", {}, "remove", "Your house rule “Trades: Cook” needs it"),
        ("rows/finds/1-2", {}, "remove", "no row covers 1"),
    ],
)
def test_what_would_break_the_game_is_refused_with_the_reason(target, typed, action, reason):
    assert reason in submit(target, typed, CHANGES, action)["refused"]


def test_pages_search_and_rolls_follow_and_are_marked():
    files = made_files(CHANGES)
    for page in ("marsh/rules/work/", "marsh/screen/"):
        assert "paid 24 (house rule; book: 20)" in words(files[page])
        assert "Eel (house rule; book: Boot)" in words(files[page])
    assert "Cook House rule Not in the book" in words(files["marsh/trades/"])
    assert "marsh/trades/?house-entry=cook" in files["marsh/skills/"]
    assert words(files["marsh/trades/?house-entry=cook"]).startswith("Cook")
    assert "\ncook,Cook," in files["marsh/trades.csv"] and "broker" not in files["marsh/trades.csv"]
    assert "not used at your table" in files["marsh/trades/broker/"]
    assert "A diver" not in words(files["marsh/calculators/pay/"])
    assert "Eel" in files["assets/rulewright/rolls/marsh/tables/finds.json"]
    cards = {it["name"]: it for it in json.loads(files["assets/rulewright/search/games/marsh.json"])["cards"]}
    assert "Cook" in cards and "Broker" not in cards
    assert "House rule: Base wage 12 (book: 10)." in cards["Wages"]["overruled"]
    assert "The crew shares it" in cards["Wages"]["overruled"]


def test_a_strangers_text_stays_text():
    text = "<img src=x onerror=alert(1)>\"'[a](javascript:alert(1))"
    fields = {"name": text, "wage": 1, "summary": text, "motto": text, "tags": [text]}
    changes = {"entries/trades/odd": {"action": "add", "fields": fields}, f"rows/finds/{text}": text}
    pages = [html for address, html in made_files(changes).items() if not address.endswith((".json", ".csv"))]
    pages += [
        received(house(changes, text))["html"],
        ask("screen", changes, target="entries/trades/odd")["html"],
    ]
    assert "&lt;img" in pages[-1] and "&lt;img" in pages[-2]
    assert not [html for html in pages if "<img" in html or 'href="javascript' in html]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (house({"calculators/pay": {}}), "only numbers, readings, entries"),
        (house({}) | {"format": 2}, "newer format"),
        (house({}) | {"game": "fen"}, "another game"),
        (house([]), "damaged"),
        ({"backup": "rulewright", "format": 1, "entries": []}, "Restore a backup"),
        ([], "not a set of house rules"),
        (SAMPLE[:-20], "damaged"),
    ],
)
def test_what_is_not_a_set_for_this_game_is_refused(content, reason):
    assert reason in received(content)["refused"]


@pytest.mark.parametrize("junk", [None, True, [[]], {"a": {}}, 1e200, "9" * 50])
def test_a_value_of_the_wrong_kind_is_not_applied_and_the_rest_applies(junk):
    changes = dict.fromkeys(["numbers/crew", "readings/tips", "entries/trades/diver"], junk)
    for name in ("wage", "hit", "best", "teaches", "grants", "tools", "numbers"):
        changes[f"entries/trades/{name}"] = {
            "action": "add",
            "fields": {"name": "A", "wage": "?", name: junk},
        }
    assert pay(changes | {"numbers/base_wage": 11}) == 18
    assert ask("summary", changes)["html"].count(">Mend or drop") == len(changes)
    assert all("html" in ask("screen", changes, target=key) for key in changes)


def test_after_a_deploy_the_rest_applies_and_what_does_not_is_kept():
    changes = CHANGES | {"numbers/crew": 1}
    renamed = ("{base_wage: 10,", "{wage_floor: {is: 10, was: [old]},")
    deploy(
        (", sing: {name: Singing}", ""),
        ("/ crew", "/ (crew - 1)"),
        renamed,
        ("base_wage", "wage_floor"),
        ("[old]", "[base_wage]"),
    )
    summary = ask("summary", changes)
    assert summary["aside"] == ["numbers/crew"]
    assert "there is no skill “sing”" in summary["html"] and "“Pay” would break" in summary["html"]
    assert "paid 24" in words(made_files(changes)["marsh/rules/work/"])
    edited = submit("numbers/wage_floor", {"value": "13"}, changes)["house_rules"]["changes"]
    assert edited.keys() ^ changes.keys() == {"numbers/base_wage", "numbers/wage_floor"}


def test_a_character_carries_its_house_rules():
    def view(source, pinned, changes=None, edits=()):
        request = {
            "op": "view",
            "game": "marsh",
            "calculator": "pay",
            "root": "",
            "state": {},
            "edits": edits,
        }
        request |= {"readings": {}, "switched": {}, "source": source, "pinned": pinned}
        return json.loads(bridge.handle(json.dumps(request | {"house_rules": changes and house(changes)})))

    made = view({}, False, CHANGES, [["set", "trade", "cook"]])
    assert received(made["document"].encode())["set"]["changes"] == CHANGES
    elsewhere = view({"link": made["link"]}, True)
    assert json.loads(elsewhere["document"]) | {"applied": 0} == json.loads(made["document"]) | {"applied": 0}
    assert elsewhere["differences"] == ["It was made under the house rules “Ours”"]
    assert view({"link": made["link"]}, True, CHANGES)["differences"] == []
    under_book = view({"document": made["document"]}, False)
    assert "now follows the book" in under_book["warnings"][0]
    assert json.loads(under_book["document"])["answers"]["trade"] == "cook"


@at_limit("HOUSE_CHANGES")
def test_changes_in_a_set(size, within):
    assert ("refused" not in received(house({f"numbers/n{at}": 1 for at in range(size)}))) == within


@at_limit("HOUSE_BYTES")
def test_bytes_in_a_set(size, within):
    room = size - len(json.dumps(house({"numbers/n": ""}), separators=(",", ":")))
    assert ("refused" not in received(house({"numbers/n": "a" * room}))) == within


def test_what_a_new_range_leaves_of_a_row_stays_and_can_be_changed():
    changes = submit("rows/finds/", {"row-key": "2", "find": "Net", "worth": "4"})["house_rules"]["changes"]
    assert [pay(changes, years=years) for years in (1, 2, 3)] == [17, 20, 25]
    changes = submit("rows/finds/1", {"worth": "2"}, changes)["house_rules"]["changes"]
    assert changes["rows/finds/1"] == {"action": "add", "fields": {"find": "Boot", "worth": 2}}


def test_a_fraction_where_the_rules_count_in_whole_steps_is_refused_in_plain_words():
    deploy(("years: {type: integer, default: 1}", "years: {type: integer, default: 1, max: crew}"))
    assert submit("numbers/crew", {"value": "7.5"})["refused"].startswith("“Crew” has to be a whole number.")
    assert "refused" not in submit("numbers/base_wage", {"value": "7.5"})


def test_the_numbers_to_change_show_their_values():
    assert "Base wage: 10" in words(made_files(None, {"tips": "shared"})["marsh/house-rules/"])
    assert ask("summary", CHANGES)["numbers"] == {"base_wage": "12", "crew": "2"}


@pytest.mark.parametrize(("op", "part"), [("view", "html"), ("markdown", "markdown")])
def test_a_sheet_and_its_markdown_name_the_set(op, part):
    deploy(("        examples:", "        sheet: [{name: Pay, show: [pay]}]\n        examples:"))
    request = {
        "op": op,
        "game": "marsh",
        "calculator": "pay",
        "root": "",
        "state": {},
        "edits": [],
        "source": {},
    }
    request |= {"readings": {}, "switched": {}, "pinned": False, "house_rules": house(CHANGES)}
    assert "Marsh, under the house rules “Ours”" in json.loads(bridge.handle(json.dumps(request)))[part]


def test_the_editors_archive_has_every_module_of_ours_that_it_imports():
    script = "import sys, rulewright.house_editor.bridge; print(*sys.modules)"
    modules = [
        name.replace(".", "/") for name in run(sys.executable, "-c", script).split() if "rulewright." in name
    ]
    assert [it for it in modules if not f"{it}/__init__".startswith(EDITOR_SOURCES)] == []


HIRING = """
name: Hiring
saves: hand
inputs:
  jobs: {type: rows, inputs: {trade: {type: choice, from: trades}}}
values: {wind: base_wage * 2, edge: {is: base_wage, signed: true}}
checks:
  - {kind: incomplete, must: len(jobs) >= crew, else: "You need {{ crew }} jobs."}
  - {must: len(jobs) <= 3, else: You may have 3 jobs at most.}
"""


@pytest.mark.parametrize(
    ("target", "typed", "warning"),
    [
        ("numbers/crew", "3", ""),
        ("numbers/crew", "5", "Under these rules no hand can be legal"),
        ("numbers/base_wage", "-1", "Wind is always below zero, such as −2."),
    ],
)
def test_rules_under_which_no_character_can_be_legal_are_warned_of(target, typed, warning):
    bridge.load(json.dumps(load(rules() | {"marsh/calculators/hiring.yaml": HIRING})["marsh"].data))
    preview = submit(target, {"value": typed})
    changes = preview["house_rules"]["changes"]
    for html in (preview["html"], ask("summary", changes)["html"], received(house(changes))["html"]):
        assert warning in words(html) and ("can be legal" in html) == bool(warning)
