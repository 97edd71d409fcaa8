"""An author can test what beasts and characters bring to a fight, and is told what a slip is."""

import pytest
from kits.kit_game import FILES, Playing, changed, errors

HERO, FIGHT = "calculators/hero.yaml", "calculators/fight.yaml"
SAILOR = "{name: Sailor, given: {scores: {grit: 4, speed: 5, wits: 3}, health_lost: 3}}"
CHECK = "actions: {check: {beside: scores_list, rolls: {test: {dice: {die: d20}}}}}"


def with_lines(files, name, *lines):
    return files | {name: (FILES | files)[name].rstrip() + "".join(f"\n        {line}" for line in lines)}


def fight(actions, expect="{}", given="{}"):
    example = f"examples: [{{name: Ambush, given: {given}, actions: [{actions}], expect: {expect}}}]"
    return with_lines(with_lines({}, HERO, f"examples: [{SAILOR}]"), FIGHT, example)


def said(files):
    return "\n".join(message.text for message in errors(files))


@pytest.mark.parametrize(("health", "message"), [(6 + 4 - 3 - 5, ""), (3, "to be 3, got 2")])
def test_a_beast_and_a_hurt_character_join_with_their_own_figures(health, message):
    actions = (
        "{join: beasts/wolf, given: {initiative: 9}}, {join: beasts/wolf, given: {initiative: 1}}, "
        "{join: hero/Sailor, given: {initiative: 2, armor: 0}}, "
        "{do: fighters.3.attack, faces: {blow.harm: 5}}"
    )
    expect = f"{{fighters.2.name: Wolf 2, fighters.3.speed: 5, fighters.3.health: {health}}}"
    found = said(fight(actions, expect))
    assert message in found if message else not found


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ("{join: beats/wolf}", "no rows take from 'beats'; did you mean 'beasts'?"),
        ("{join: beasts/wulf}", "'beasts' has no entry 'wulf'; did you mean 'wolf'?"),
        ("{join: hero/Tailor}", "'hero' has no example named 'Tailor'; did you mean 'Sailor'?"),
        ("{join: beasts/wolf, given: {sped: 1}}", "unknown input 'sped'; did you mean 'speed'?"),
        ("{join: beasts/wolf, do: next_turn}", "either 'do' or 'join'"),
        ("{key: grit}", "either 'do' or 'join'"),
    ],
)
def test_a_slip_in_joining_is_named(actions, message):
    assert message in said(fight(actions))


@pytest.mark.parametrize("faces", ["[2, 3]", "2 3", "5"])
def test_several_faces_may_be_a_list(faces):
    given = "{fighters: [{weapon: 2d6, initiative: 2, health: 1}, {health: 9, armor: 0, initiative: 1}]}"
    attack = f"{{do: fighters.2.attack, faces: {{blow.harm: {faces}}}}}"
    assert not said(fight(attack, "{fighters.2.health: 4}", given))


def test_an_example_cannot_join_itself():
    files = changed(FIGHT, "{collection: beasts}", "{calculator: fight, given: {speed: round}}")
    files = with_lines(files, FIGHT, "examples: [{name: Again, actions: [{join: fight/Again}]}]")
    assert "cannot be joined itself" in said(files)


def test_a_slip_in_the_answers_is_told_with_the_action_that_it_stops():
    given = "{fighters: [{wepon: d6, initiative: 2, health: 1}, {health: 4, armor: 0, initiative: 1}]}"
    assert "do not ask for “Wepon”" in said(
        fight("{do: fighters.2.attack, faces: {blow.harm: 1}}", given=given)
    )


def test_an_example_acts_on_what_a_pack_starts_with():
    files = changed(HERO, "limit: 10", 'limit: 10, starts: "[gear.rope, gear.axe]"')
    example = "{name: Two axes, actions: [{do: pack.2.add_one}], expect: {pack_load: 5}}"
    assert not said(with_lines(files, HERO, f"examples: [{example}]"))


@pytest.mark.parametrize(
    ("key", "message"),
    [("", "needs a 'key'; expected one of: grit, speed, wits"), (", key: git", "did you mean 'grit'?")],
)
def test_an_action_beside_keys_says_which_there_are(key, message):
    example = f"examples: [{{name: Try, actions: [{{do: check{key}}}]}}]"
    assert message in said(with_lines({}, HERO, CHECK, example))


def test_the_log_says_which_score_was_rolled():
    hero = Playing("hero", with_lines({}, HERO, CHECK))
    hero.send(["act", "check", "wits"])
    assert hero.log[-1].startswith("Check: Wits; ")


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{a: scores[a] - 3 for a in abilities}", "cannot start with '{'"),
        ("{a: 3 for a in abilities}", "cannot start with '{'"),
        ("sum(it.slots for it in pack)", "these rows have no 'slots'; did you mean 'item.slots'?"),
        ("join(it.name for it in pack)", "did you mean 'item.name'?"),
        ("d20 + 1", "use the name that it has under 'dice'"),
    ],
)
def test_a_newcomers_formula_is_told_what_to_write(value, message):
    assert message in said(with_lines({}, HERO, "values:", f"  it_is: {value}"))


def test_among_many_fields_those_that_hold_the_word_are_suggested():
    fields = ", ".join(f"{name}: {{type: integer}}" for name in [*"abcdefghijklm", "bludgeoning_dice"])
    files = changed(
        "collections/gear.yaml", "{slots: {type: integer}}", f"{{slots: {{type: integer}}, {fields}}}"
    )
    assert "did you mean 'bludgeoning_dice'?" in said(with_lines(files, HERO, "values: {x: gear.axe.dice}"))
