"""Which tables are rolled on, and how."""

import pytest

from rulewright.importing.report import Report, Spot
from rulewright.importing.sheets.columns import Typing
from rulewright.importing.tables.grid import Beside, Cell, GridLine
from rulewright.importing.tables.judge import Plain, judge
from rulewright.importing.wording import times_again


def judged(table, before="", heading="Things"):
    """Rows are parted by semicolons. Gives the pieces and the notes."""
    lines = [
        GridLine(Spot("a.md", at), [Cell(cell.strip(" *"), cell.strip()) for cell in row.split("|")])
        for at, row in enumerate(table.split(";"), 1)
    ]
    typing = Typing(Report(), lambda prose, _: prose, None, is_prose_already=True)
    return judge(lines, Beside([heading], before=before), typing), " ".join(typing.report.note_lines())


def numbered(count, width=1, start=1):
    return ";".join("|".join([str(at), *"abc"[:width]]) for at in range(start, start + count))


@pytest.mark.parametrize(
    ("table", "before", "roll", "keys", "note"),
    [
        ("|;**d4**|**Tide**;1-2|Ebb;3-4|Flow", "", "d4", "1-2 3-4", ""),
        ("|;" + numbered(4), "", "d4", "1 2 3 4", "no die is named"),
        (numbered(4), "Roll 1d4:", "1d4", "1 2 3 4", ""),
        ("Wurf|Ort|Wurf|Ort;1|a|3|c;2|b|4|d", "", "d4", "1 2 3 4", "no die is named"),
        ("|||;d4|Tide||;1|a|3|c;2|b|4|d", "", "d4", "1 2 3 4", ""),
        ("6-|7-9|10+;Bad|Mixed|Good", "Roll 2d6.", "2d6", "6 or less 7-9 10+", ""),
        ("||;2-6|7|8-12;Bad|Mixed|Good", "Roll 2d6.", "2d6", "2-6 7 8-12", ""),
        ("d6|1-3|4-6;Tide|Ebb|Flow", "", "d6", "1-3 4-6", ""),
        ("Tide|d6;Ebb|1 to 3;Flow|4, 5, 6", "", "d6", "1-3 4-6", ""),
        ("d4;Fog;Sun;Ice;Mud", "", "d4", "1 2 3 4", ""),
        ("Worth|d6|Find;5|1-3|a;9|4-6|b", "", "d6", "1-3 4-6", ""),
        ("d10|Find;1-8|Rags;9-0|Gold", "", "d10", "1-8 9-10", ""),
        ("d%|Find;01–99|Rags;00|Gold", "", "d%", "01-99 00", ""),
        ("2W6|Fund;2 bis 6|a;7 oder mehr|b", "", "2d6", "2-6 7+", ""),
        ("к6|Небо;1-3|a;4-6|b", "", "d6", "1-3 4-6", ""),
        ("ζ6|Sky;1-3|a;4-6|b", "", "d6", "1-3 4-6", ""),
        ("d4|Find;1-2|a;--|b;3-4|c;Boss|d", "", "d4", "1-2 -- 3-4 --- Boss", ""),
        (
            "Roll|Harm;4 or less|a;5-12|b;13+|c",
            "Roll 2d6 and add.",
            "2d6",
            "4 or less 5-12 13+",
            "words above",
        ),
    ],
)
def test_the_dice_and_rows_are_found(table, before, roll, keys, note):
    [rolled], notes = judged(table, before)
    assert (rolled.content["roll"], " ".join(rolled.content["rows"])) == (roll, keys)
    assert note in notes if note else not notes
    assert "roll_by" not in rolled.content


@pytest.mark.parametrize(
    ("table", "note"),
    [
        ("Level|Title;" + numbered(20), "names no dice"),
        ("d20|Meeting;" + numbered(6), "no row covers 7"),
        ("d6|Meeting;1-4|a;4-6|b", "'1-4' and '4-6' overlap"),
        ("d6|Meeting;1,3,5|a;2|b;4|c;6|d", "'1,3,5' is not a number or a range"),
        ("d6|Meeting;odd|a;even|b", "no numbers or ranges"),
        ("d4|d4|Room;1|1-4|a;2|1-2|b;2|2-4|c;3-4|1-4|d", "each throw"),
        ("Weapon|Damage;Axe|1d6;Bow|1d8", ""),
        ("Level|Slots|Level|Slots;3|1|7|4;5|2|9|6", ""),
    ],
)
def test_what_is_not_rolled_keeps_its_rows_and_has_a_note_if_it_looks_rollable(table, note):
    [plain], notes = judged(table)
    assert ";".join("|".join(line.words) for line in plain.lines) == table
    assert note in notes if note else not notes


def test_a_bold_first_row_under_a_blank_header_heads_a_plain_table():
    [plain], _ = judged("|;**Path**|**Delay**;Road|None;Trail|A day")
    assert [line.words[0] for line in plain.lines] == ["Path", "Road", "Trail"]
    [plain], _ = judged("|;Rope|5;Pole|2")
    assert [line.words[0] for line in plain.lines] == ["", "Rope", "Pole"]


@pytest.mark.parametrize(
    ("before", "how"),
    [
        ("Roll once for each column.", "column"),
        ("Würfle für jede Spalte.", "column"),
        ("Tirez 2d4.", "column"),
        ("Roll, and read across. Do not roll for each column.", None),
        ("", None),
    ],
)
def test_the_words_above_say_what_the_main_button_rolls(before, how):
    [rolled], _ = judged("d4|Look|Look;" + numbered(4, 2), before)
    assert rolled.content.get("roll_by") == how
    assert rolled.content["columns"] == {
        "look": {"type": "text"},
        "look_2": {"type": "text", "label": "Look"},
    }


def test_words_that_name_each_column_in_turn_roll_each():
    [rolled], _ = judged("d4|Colours|Beasts;" + numbered(4, 2), "Roll for the colour. Repeat for the beast.")
    assert rolled.content["roll_by"] == "column"


def test_numbers_that_start_again_are_a_roll_for_each_column():
    [rolled], _ = judged("d4|First|d4|Last;1-2|Red|1-2|Fox;3-4|Old|3-4|Owl")
    assert rolled.content["roll_by"] == "column"
    assert rolled.content["rows"]["3-4"] == {"first": "Old", "last": "Owl"}
    both, _ = judged("d4|First|d6|Last;1-2|Red|1-5|Fox;3-4|Old|6|Owl")
    assert [(it.subject, it.content["roll"]) for it in both] == [("First", "d4"), ("Last", "d6")]


def test_no_heading_is_made_up():
    [rolled], _ = judged("||;" + numbered(4, 2), heading="Omens (d4)")
    assert [field["label"] for field in rolled.content["columns"].values()] == ["", ""]
    assert "key" not in rolled.content


def test_tables_set_one_under_another_are_parted():
    pieces, _ = judged("Trade|Smith|Scout;Entry|4+|6+;Skills|Smith|Scout;" + numbered(6, 2))
    assert isinstance(pieces[0], Plain) and pieces[0].lines[1].words == ["Entry", "4+", "6+"]
    assert (pieces[1].name, pieces[1].content["roll"]) == ("Skills", "d6")


@pytest.mark.parametrize(
    ("result", "times"),
    [
        ("Roll twice", 2),
        ("Roll twice more on this table. Both happen.", 2),
        ("Two foes: roll again twice", 2),
        ("Zweimal würfeln", 2),
        ("Reroll", 1),
        ("Roll twice on the Hoard table", 0),
        ("Roll twice for damage", 0),
        ("A charm. Once a day you may roll twice.", 0),
    ],
)
def test_a_row_may_say_to_roll_again(result, times):
    assert times_again(result) == times


def test_every_way_of_rolling_passes_check(author):
    tables = author.imports(
        {
            "omens.csv": "d100,Omen\n00-49,Crow\n50-98,yes\n99,Roll twice\n--,Never\n",
            "trails.csv": "Near,Far,Find\n1-50,1-90,Mud\n51-100,-,Inn\n-,91-00,Ruin\n",
            "rooms.csv": "d4,d6,Room\n1-2,1-3,Cell\n,4-6,Well\n3-4,1-5,Hall\n,6,Tomb\n",
            "moods.csv": "d4/d6,1-3,4-6\n1-2,Sad,Glad\n3-4,Mad,Calm\n",
            "odds.csv": "1-3,4-6\nNo,Yes\n",
        }
    )["tables"]
    assert (tables["omens"]["from_zero"], tables["omens"]["again"]) == (True, {"99": 2})
    assert tables["trails"]["pick"] == {"near": "d100", "far": "d100"}
    assert tables["rooms"]["grid"] == {"d4": "d4", "d6": "d6"}
    assert tables["rooms"]["rows"]["4"] == {"d4": "3-4", "d6": "6", "room": "Tomb"}
    assert (tables["moods"]["roll"], tables["moods"]["across"]) == ("d4", "d6")
    assert tables["odds"]["rows"] == {"1-3": {"result": "No"}, "4-6": {"result": "Yes"}}
