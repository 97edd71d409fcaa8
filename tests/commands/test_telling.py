"""What a fight's log tells besides its actions."""

import json
import re

from engine.invented import load_invented
from engine.skirmish import CREW, FILES, Table, load

from rulecalc import bridge


def load_brawl(*pairs):
    brawl = FILES["calculators/brawl.yaml"]
    for old, new in pairs:
        assert old in brawl
        brawl = brawl.replace(old, new)
    project = load_invented(FILES | {"calculators/brawl.yaml": brawl})
    assert not project.messages, "\n".join(map(str, project.messages))
    bridge.load(json.dumps(project.games["harbor"].data))


def typing(name, *texts):
    return [["set", name, text] for text in texts]


def test_joining_leaving_renaming_and_a_corrected_hit_get_a_line_each():
    table = Table(crew=[CREW[0] | {"hits": [{"damage": 5}, {"damage": 1}]}, CREW[1]])
    table.send(["show", "add", "crew"], ["set", "~.name", "Pirate"], ["set", "~", "2"], ["confirm"])
    table.send(*typing("crew.2.name", "", "B", "Be", "Bea"), *typing("crew.1.hits.1.damage", "", "1", "12"))
    table.send(["remove", "crew.1.hits", "2"], ["remove_row", "crew.3"])
    assert table.log == [
        "Pirate 1 joins",
        "Pirate 2 joins",
        "Bo is now called Bea",
        "Ada, Hits 1: Damage is changed from 5 to 12",
        "Removed: Ada, Hits 2",
        "Pirate 1 leaves",
    ]


def test_a_change_that_is_typed_back_leaves_no_line():
    table = Table(crew=CREW)
    table.send(*typing("crew.1.grit", "1", "", "10"))
    assert table.log == []


def test_the_order_is_told_with_what_was_rolled():
    load_brawl(("line: [left]", "line: [speed, left]"))
    table = Table(crew=[hand | {"acted": True} for hand in CREW])
    table.send(["own_dice", ""], ["act", "new_round", ""])
    table.send(["faces", "~.crew.1.speed.dice", "3"], ["faces", "~.crew.2.speed.dice", "4"], ["apply"])
    table.send(["act", "next_turn", ""])
    assert table.log[1:] == ["Order: Bo (4), Ada (3)", "Next turn"]
    load()


def test_the_unnamed_keep_their_numbers_and_no_number_is_given_twice():
    load_brawl(
        ('title: "{{ name }}"', "title: \"{{ name or join(['Thug', row], ' ') }}\""),
        ("default: Hand", "optional: true"),
    )
    table = Table(crew=[{}, {}, {}, {}])
    table.send(["remove", "crew", "2"], ["remove", "crew", "3"], ["add", "crew"], ["earlier", "crew", "2"])
    assert re.findall(r'<b dir="auto">(Thug \d)</b>', table.html) == ["Thug 3", "Thug 1", "Thug 5"]
    assert table.log[:3] == ["Thug 2 leaves", "Thug 4 leaves", "Thug 5 joins"]
    assert "do not ask for" not in table.html
    load()


def test_building_a_character_is_not_logged():
    sailor = Table("sailor")
    sailor.send(["set", "brawn", "3"])
    assert sailor.log == []


def test_enter_applies_an_action_that_is_ready_and_no_other():
    table = Table(crew=CREW)
    assert not table.send(["show_row", "crew.1"], ["set", "~.bonus", "1"], ["confirm"])
    table.send(["faces", "~.blow.aim", "3"], ["faces", "~.blow.force", "4"])
    assert (table.log, "Not yet applied" in table.html) == ([], True)
    table.send(["confirm"], ["confirm"])
    assert table.log == ["Bo on Ada: Lands"]
