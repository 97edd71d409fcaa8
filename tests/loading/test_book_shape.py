"""Nested contents and the ways to roll on a table are read, and their slips are named."""

import pytest
from book_game import BOOK
from projects import write_project
from stated_limits import at_limit

from rulewright.loading import load_project


def test_a_book_keeps_its_shape(tmp_path):
    project = load_project(write_project(tmp_path, BOOK))
    assert not project.messages
    assert not project.warnings
    game = project.games["fen"].game
    assert {parent and parent.id: [it.id for it in parts] for parent, parts in game.contents.items()} == {
        None: ["players", "wardens"],
        "players": ["fights"],
        "wardens": ["beasts", "travel"],
        "travel": ["weather"],
    }
    assert [rule.level for rule in game.chapters["fights"].rules] == [1, 2, 3, 4, 1]
    omens = game.tables["omens"]
    assert [row.span for row in omens.rows] == [None, (0, 49), (50, 98), (99, 99), None]
    assert omens.columns["omen"].unlabelled
    assert (game.language, game.die_letter, game.joined_dice) == ("de", "W", "highest")


@pytest.mark.parametrize(
    ("file", "right", "wrong", "said"),
    [
        ("chapters/travel", "parent: wardens", "parent: wardnes", "did you mean 'wardens'?"),
        ("chapters/travel", "parent: wardens", "parent: weather", "cannot be part of itself"),
        ("chapters/fights", "level: 4", "level: 5", "needs a rule of level 4 before it"),
        ("game", "letter: W", "letter: '1'", "is not one letter"),
        ("game", "language: de", "language: German words", "is not a language's code"),
        ("tables/omens", "from_zero: true", "", "add 'from_zero: true'"),
        ("tables/omens", '{"99": 2}', '{"98": 2}', "no row has the key '98'"),
        ("tables/towns", "far: 91-00", "far: 92-00", "no row covers 91"),
        ("tables/towns", "far: d100", "afar: d100", "unknown column 'afar'"),
        ("tables/towns", "key:", "roll: d3\n        key:", "not both"),
        ("tables/paths", "second: 1-3", "second: 1-2", "no row covers a roll of 1 and 3"),
        ("tables/paths", "second: 1-3", "second: 1-4", "the rows '1' and '2' overlap"),
        ("tables/moods", "label: 1-3", "label: 1-2", "no column covers 3"),
        ("collections/beasts", "pages: true", "fields: {bite: {type: dice, default: d8+d8}}", "2d8kh1"),
        ("tables/inns", "roll: d2", "", "needs a 'roll'"),
    ],
)
def test_a_slip_is_named(tmp_path, file, right, wrong, said):
    path = f"fen/{file}.yaml"
    assert right in BOOK[path]
    project = load_project(write_project(tmp_path, BOOK | {path: BOOK[path].replace(right, wrong)}))
    assert said in str([*project.messages, *project.warnings][0])


@at_limit("CHAPTER_DEPTH")
def test_chapters_nest_only_so_deep(tmp_path, size, within):
    chapters = {f"deep/chapters/c{n}.yaml": f"name: C\nparent: c{n - 1}" for n in range(1, size)}
    files = {"deep/game.yaml": "format: 1\nname: Deep", "deep/chapters/c0.yaml": "name: C", **chapters}
    messages = load_project(write_project(tmp_path, files)).messages
    assert [message.text for message in messages] == ([] if within else ["chapters can nest at most 20 deep"])
