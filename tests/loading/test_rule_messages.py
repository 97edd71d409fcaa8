"""What the engine finds in formulas and rules reaches the author as one message, at the word."""

import pytest
from lantern import FILES, spoil

SCOUT, STRIKE, COMBAT = "collections/trades/scout.yaml", "calculators/strike.yaml", "chapters/combat.yaml"
WOUNDS, GUARD, MORE = "tables/wounds.yaml", "formulas/guard_of.yaml", "examples/strike/more.yaml"
PAY = "trade.wage * 2"

FORMULAS = [
    (STRIKE, PAY, "trade.wage §× 2", "*"),
    (STRIKE, PAY, "trade.wage §^ 2", "**"),
    (STRIKE, PAY, "trade.wage * §10%", "without the % sign"),
    (STRIKE, PAY, "trade.wage * §1,260", "without the comma"),
    (STRIKE, PAY, "floor(§1,260)", "without the comma"),
    (STRIKE, PAY, "trade.wage + §2d6", "dice"),
    (STRIKE, "luck == 'counts'", "luck §= 'counts'", "=="),
    (STRIKE, "luck == 'counts'", "luck == §‘counts’", "quote"),
    (STRIKE, "luck == 'counts'", "luck == '§cuonts'", "did you mean 'counts'?"),
    (STRIKE, PAY, "§base-guard * 2", "base_guard"),
    (STRIKE, PAY, "2 * §agilty", "did you mean 'agility'?"),
    (STRIKE, PAY, "trade.§wgae * 2", "did you mean 'wage'?"),
    (STRIKE, PAY, "|\n    trade.wage\n    * §agilty", "did you mean 'agility'?"),
    (STRIKE, PAY, "§gaurd_of(2)", "did you mean 'guard_of'?"),
    (STRIKE, PAY, "§pay + 1", "depends on itself"),
    (STRIKE, PAY, "trade.§__class__", "__class__"),
    (STRIKE, PAY, "§open('game.yaml')", "unknown function"),
    (STRIKE, "wounds[50]", "§wounds[agility / 4]", "whole number"),
    (STRIKE, "max: 10", "max: §5 / 2", "whole number"),
    (GUARD, "base_guard +", "§base_gaurd +", "did you mean 'base_guard'?"),
    ("calculators/hero/purse.yaml", "trade.wage", "§trad.wage", "did you mean 'trade'?"),
]

RULES = [
    (COMBAT, "may use [[sneaking]]", "who is sneking may use [[§sneking]]", "did you mean 'sneaking'?"),
    (COMBAT, "{{ base_guard }}", "{{ §base_gaurd }}", "did you mean 'base_guard'?"),
    (COMBAT, "[[sneaking]]", "§[[sneaking]", "]]"),
    (SCOUT, "sword_play]", "§sword_paly]", "unknown skill 'sword_paly'; did you mean 'sword_play'?"),
    (SCOUT, "{sneaking: 1}", "{§sneking: 1}", "did you mean 'sneaking'?"),
    ("collections/trades.yaml", "list, of: skills", "list, of: §skils", "did you mean 'skills'?"),
    (COMBAT, "  - id: striking", "  - id: §guard\n    name: Again\n  - id: striking", "guard"),
    (WOUNDS, "06-95", "§07-95", "hole"),
    (WOUNDS, "06-95", "§07–95", "hole"),
    (WOUNDS, "06-95", "§05-95", "overlap"),
    (WOUNDS, "06-95", "§95-06", "backwards"),
    (STRIKE, "rule: striking", "rule: §strking", "did you mean 'striking'?"),
    (STRIKE, "default: scout", "default: §scuot", "not on offer"),
    (STRIKE, "target: 19", "target: §18", "example 'A nimble foe': expected target to be 18, got 19"),
    (STRIKE, "hit: 1/216", "hit: §1/36", "got 1/216"),
    (MORE, "{pay: 24}", "{§pey: 24}", "did you mean 'pay'?"),
    (MORE, "{trade: warden}", "{§trad: warden}", "did you mean 'trade'?"),
    (MORE, "based_on: A nimble foe", "based_on: §A nimble fo", "A nimble foe"),
    ("rulings/luck.yaml", "default: counts", "default: §count", "did you mean 'counts'?"),
    ("game.yaml", "[combat]", "[§combt]", "did you mean 'combat'?"),
]


@pytest.mark.parametrize(("name", "old", "new", "cause"), FORMULAS + RULES, ids=lambda text: text[:30])
def test_a_slip_gives_one_message_at_its_word(game, name, old, new, cause):
    assert cause in spoil(game, name, old, new).text


def test_an_id_misspelt_where_it_is_defined_is_one_message_there(game):
    cause, *uses = spoil(game, COMBAT, "base_guard: 10", "§base_gaurd: 10").text.splitlines()
    assert "nothing uses 'base_gaurd', but 'base_guard' is used" in cause
    assert uses == [f"rules-data/lantern/{COMBAT}:8:24", f"rules-data/lantern/{GUARD}:3:5"]


def test_the_same_typo_twice_is_two_slips(game):
    game.edit(STRIKE, PAY, "base_gaurd")
    game.edit(GUARD, "base_guard", "base_gaurd")
    assert [message.text for message in game.messages()] == [
        "unknown name 'base_gaurd'; did you mean 'base_guard'?"
    ] * 2


def test_examples_based_on_one_in_a_broken_file_are_not_reported(game):
    game.edit(MORE, "A nimble warden", "Ilse, a warden")
    game.write("examples/strike/others.yaml", "- name: Her twin\n  based_on: Ilse, a warden\n")
    game.edit(MORE, "expect:", "epxect:")
    assert "epxect" in game.only_message().text


def test_a_cycle_is_named_once(game):
    game.edit(STRIKE, "guard_of(agility)", "pay + 1")
    game.edit(STRIKE, PAY, "target + 1")
    assert "target -> pay -> target" in game.only_message().text


def test_an_example_that_no_longer_holds_shows_its_working(game):
    game.edit(COMBAT, "base_guard: 10", "base_guard: 11")
    cause, *working = game.only_message().text.splitlines()
    assert "expected target to be 19, got 20" in cause
    assert "11" in " ".join(working)


@pytest.mark.parametrize("name", FILES)
def test_a_broken_file_is_not_missed_elsewhere_and_hides_no_other_slip(game, name):
    game.write("gaps/shields.yaml", "name: Shields\nbeside: [parry]\ntext: There are none.\n")
    game.write(name, FILES[name] + "\tTo do\n")
    found = {message.place.file.removeprefix("rules-data/lantern/") for message in game.messages()}
    assert (found, len(game.messages())) == ({name, "gaps/shields.yaml"}, 2)


@pytest.mark.parametrize("name", ["gaps/armor.yaml", "notes.txt", "chapters/new.yaml"])
def test_a_broken_file_does_not_hide_an_example_that_fails_without_it(game, name):
    game.write(name, "")
    game.edit(STRIKE, "target: 19", "target: 18")
    assert len(game.messages()) == 2
