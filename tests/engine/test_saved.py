"""Saved characters and links. The files in saved/ stand for those that players hold: never rewrite them."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from engine.invented import flagged, game_with
from engine.shipped import BUILDERS, GAMES, example_runs
from released.rules import released_project
from rulebooks import rulebook

from rulecalc import InputError, calculate, limits
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.model.stored_json import read_json
from rulecalc.results.documents import Document, read_document, read_link, usable_readings
from rulecalc.results.examples import find_result, matches
from rulewright.loading import load_project

SAVED = Path(__file__).parent / "saved"
LINKS = {path.stem: path.read_text().strip().partition("=")[2] for path in SAVED.glob("*.link")}


def saved(name):
    return read_document(read_json((SAVED / f"{name}.json").read_bytes()))


def opened(game, document):
    document.check_belongs(game, game.calculator(document.calculator))
    readings, lost = usable_readings(game, document.readings)
    assert not lost
    return calculate(game, document.calculator, document.answers, readings)


@pytest.mark.parametrize("name", ["dd12", "star-frontiers", "stars"])
def test_a_character_saved_in_format_1_still_gives_the_books_totals(name, once):
    document = saved(name)
    assert read_link(LINKS[name]) == document
    released = load_project(released_project(once), only=[name], check=False).games[name].game
    result = opened(released, document)
    assert result.status == "ok", flagged(result)
    (example,) = (example for example in result.calculator.examples if example.name == document.name)
    assert example.expect
    for figure, expected in example.expect.items():
        assert matches(expected, find_result(result.filled, figure).value), figure


@pytest.mark.parametrize("name", ["dd12", "star-frontiers", "stars"])
def test_it_opens_whole_under_todays_rules(name):
    """A corrected number may change its totals or its verdict, but every answer is still understood."""
    result = opened(GAMES[name], saved(name))
    assert not [problem for problem in flagged(result) if problem[0] in ("unknown", "unusable", "error")]


@pytest.mark.parametrize("name", BUILDERS)
def test_links_stay_under_2000_characters(name):
    address = "https://a-long-account-name.example.org/our-house-rules/star-frontiers/calculators/character/#"
    assert max(len(address + run.fragment) for run in example_runs(name)) < 2000


def test_the_links_that_are_measured_include_the_last_level():
    last = rulebook("dd12").numbers.max_level
    assert any(run.document.answers["level"] == last for run in example_runs("dd12/character"))


RENAMED = """
    was: [sailor]
    saves: character
    inputs:
      service: {type: integer, default: 0, was: [years]}
      watch:
        type: choice
        options:
          morning: Morning
          evening: {label: Evening, was: [dog]}
      talents: {type: choice, from: skills, count: any}
      ranks: {type: points, keys: skills}
      lessons:
        type: rows
        for: skill in talents
        inputs:
          time: {type: integer, default: 0, was: [hours]}
    values:
      pay: with_tip(service) + ranks.haggle * 100 + sum([lesson.time for lesson in lessons]) * 1000
    checks:
      - {id: cheap, for: skill in talents, must: skill.cost < 3, else: Too dear.}
"""


def test_renamed_ids_are_followed():
    result = opened(game_with(RENAMED), saved("harbor"))
    assert (result.verdict, result.values) == ("gm", {"pay": 12 + 200 + 5000})
    assert normalised_answers(result.filled) == {
        "#waived_for": {"cheap:haggle": "3 3"},
        "service": 12,
        "watch": "evening",
        "talents": ["haggle", "swim"],
        "ranks": {"haggle": 2},
        "lessons": {"haggle": {"time": 5}, "swim": {"time": 0}},
        "waived": ["cheap:haggle"],
    }


def test_removed_ids_are_kept_and_flagged():
    rules = RENAMED.replace(", was: [years]", "").replace("{label: Evening, was: [dog]}", "Evening")
    skills = "name: Skills\nfields: {cost: {type: integer, default: 1}}\nentries:\n"
    skills += "  swim: {name: Swimming}\n  haggle: {name: Haggling}"
    document = saved("harbor")
    result = opened(game_with(rules, {"collections/skills.yaml": skills}), document)
    assert (result.verdict, result.values) == ("illegal", {"pay": 0})
    assert {name for kind, name in flagged(result) if kind == "unknown"} == {
        "years",
        "watch",
        "talents",
        "ranks",
    }
    kept = normalised_answers(result.filled)
    assert sorted(kept["talents"]) == ["barter", "swim"]
    assert kept["lessons"]["barter"] == {"hours": 5}
    assert all(kept[name] == document.answers[name] for name in ("years", "watch", "ranks", "waived"))


def test_a_reading_that_has_gone_is_named():
    usable, (lost,) = usable_readings(game_with("values: {one: 1}"), {"tips": "banned"})
    assert not usable
    assert "Who keeps a tip" in lost


def test_a_link_cut_off_anywhere_is_refused():
    link = LINKS["stars"]
    for end in range(len(link)):
        with pytest.raises(InputError, match="cut off or damaged"):
            read_link(link[:end])


def test_text_in_any_script_survives_a_link():
    document = Document("harbor", "it", {"notes": '</script> "海" 🎲\n\\'}, name="Ада")
    assert read_link(document.fragment().partition("=")[2]) == document


def test_a_small_link_cannot_unpack_to_a_huge_file():
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * 20 * limits.DOCUMENT_BYTES)).decode().rstrip("=")
    with pytest.raises(InputError, match="too large"):
        read_link(f"1.{packed}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad(encoding):
    document = Document("harbor", "it", name="Zoë")
    text = json.dumps(document.to_json(), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_document(read_json(text.encode(encoding))) == document


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"format": 1', b'"format": 2', "newer format"),
        (b'"format": 1', b'"format": "1"', "plain whole number"),
        (b'"format": 1,', b"", "no format number"),
        (b'"harbor"', b'"lantern"', "another game"),
        (b'"sailor"', b'"ship"', "another calculator"),
        (b'"answers"', b'"answer"', "“answers” is missing"),
        (b'"shared"', b"[]", "“readings” are of the wrong kind"),
        (b'"Ilse",', b'"Ilse"', "line 6"),
        (b"Ilse", "Zoë".encode("cp1252"), "UTF-8"),
        (b"12", b"NaN", "a number that cannot be read"),
        (b"12", b'12, "years": 13', "given twice"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(old, new, cause):
    game = game_with("was: [sailor]\nvalues: {one: 1}")
    content = (SAVED / "harbor.json").read_bytes().replace(old, new)
    with pytest.raises(InputError, match=cause):
        read_document(read_json(content)).check_belongs(game, game.calculator("it"))


def test_an_empty_file_and_a_newer_link():
    with pytest.raises(InputError, match="empty"):
        read_json(b"\n")
    with pytest.raises(InputError, match="newer format"):
        read_link("2.anything")
