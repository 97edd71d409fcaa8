"""Rules from someone else: which is newer, what would go, and what is refused before the reader is asked."""

import json

import pytest
from house.marsh import as_file, deploy, house, offered, submit, words
from stated_limits import at_limit

from rulecalc import limits
from rulecalc.bridge import GAMES
from rulecalc.tooling import Allowance, Run, TooMuchWork

FIRST = {"numbers/base_wage": 12}
COOK = {"entries/trades/cook": {"action": "add", "fields": {"name": "Cook", "wage": 3}}}
LATER = {"numbers/base_wage": 14, "numbers/crew": 3} | COOK


@pytest.fixture(autouse=True)
def marsh():
    deploy()


def dated(changes, edited):
    return house(changes) | {"edited": edited}


def test_an_older_copy_says_so_and_names_what_would_go():
    offer = offered(as_file(dated(FIRST, 5)), [dated(LATER, 9)])
    going, changed = words(offer["html"]).split("would lose these")[1].split("What it changes")
    assert (offer["age"], offer["own"]) == ("older", "ours")
    assert "Cook" in going and "Crew Yours 3 This copy 2" in going and "Base wage" not in going
    assert "Base wage Yours 14 This copy 12" in changed


@pytest.mark.parametrize(
    ("theirs", "mine", "age"),
    [
        (dated(FIRST, 9), dated(LATER, 5), "newer"),
        (house(LATER), dated(FIRST, 5), "older"),
        (house(FIRST), house(FIRST | COOK), "older"),
        (house(FIRST | COOK), house(FIRST), "newer"),
        (house(FIRST), house(LATER), "unknown"),
    ],
)
def test_which_is_newer(theirs, mine, age):
    offer = offered(as_file(theirs), [mine], is_agreed=True)
    assert (offer["age"], offer["is_agreed"]) == (age, age == "newer")


def test_a_version_that_was_kept_beside_mine_is_known_again_and_so_is_its_successor():
    copy = dated(LATER, 7) | {"id": "copy", "version_of": "ours", "name": "Ours 2"}
    again = offered(as_file(dated(LATER, 7)), [copy, dated(FIRST, 5)])
    assert again["is_in_force"] and "as “Ours 2”" in words(again["html"])
    unused = offered(as_file(dated(LATER, 7)), [dated(FIRST, 5), copy])
    assert (unused["own"], unused["age"], unused["is_new"], unused["is_in_force"]) == (
        "copy",
        None,
        False,
        False,
    )
    assert offered(as_file(dated(COOK, 8)), [copy, dated(FIRST, 5)])["own"] == "copy"


def test_readings_come_by_link_with_the_results_that_they_move():
    offer = offered({"readings": "1.tips:shared,gone:any.end"})
    assert (offer["readings"], offer["set"]) == ({"tips": "shared"}, None)
    for line in (
        "Now The worker keeps it Will be The crew shares it",
        "Pay Now 17 Will be 15",
        "no longer offer",
    ):
        assert line in words(offer["html"])
    back = offered({"readings": "1.tips:kept.end"}, [house(FIRST)], {"tips": "shared"})
    assert (back["readings"], back["set"]["changes"], back["is_in_force"]) == ({}, FIRST, False)
    assert offered({"readings": "1.tips:shared.end"}, readings={"tips": "shared"})["is_in_force"]


@pytest.mark.parametrize("link", ["1.tips:sha", "1.tips.end", "2.tips:shared.end", ""])
def test_a_link_to_readings_that_is_cut_off_or_newer_is_refused(link):
    assert "refused" in offered({"readings": link})


def test_a_table_that_plays_by_the_book_switches_a_set_off():
    offer = offered({"table": json.dumps({"game": "marsh", "readings": {}})}, [house(FIRST)])
    assert offer["set"] is None and "“Ours” would be switched off" in words(offer["html"])
    same = offered({"table": json.dumps({"game": "marsh", "readings": {"tips": "kept"}})})
    assert (same["is_in_force"], same["readings"]) == (True, {"tips": "kept"})
    assert "refused" in offered({"table": json.dumps({"readings": {"tips": 1}})})


@pytest.mark.parametrize("field", ["text", "lore"])
def test_a_set_that_takes_too_long_is_refused_before_most_of_the_work(field, monkeypatch):
    monkeypatch.setattr(limits, "HOUSE_STEPS", 50_000)
    slow = " ".join(
        f"{{{{ sum([sum([a * b for a in range(70)]) for b in range({n})]) }}}}" for n in range(70, 170)
    )
    change = {"action": "add", "fields": {"name": "Slow", "wage": 1, field: slow}}
    assert "too long" in offered(as_file(house({"entries/trades/slow": change})))["refused"]
    assert "too long" in submit("entries/trades/", {"name": "Slow", "wage": "1", field: slow})["refused"]


@at_limit("HOUSE_STEPS")
def test_steps_in_trying_a_set(size, within):
    try:
        with Allowance(limits.HOUSE_STEPS):
            for steps in [1_000] * (size // 1_000) + [size % 1_000, 0]:
                Run(GAMES["marsh"]).spend(steps)
    except TooMuchWork:
        assert not within
    else:
        assert within


def test_an_own_reading_goes_only_if_the_set_newly_chooses_one_and_the_reader_is_told():
    sharing = house({"readings/tips": "shared"})
    offer = offered(as_file(sharing), readings={"tips": "kept"})
    assert offer["readings"] == {} and "House rule The crew shares it" in words(offer["html"])
    later = offered(as_file(house(sharing["changes"] | FIRST)), [sharing], {"tips": "kept"})
    assert later["readings"] == {"tips": "kept"}
