"""The kit `turns`, with the pools and conditions of those who fight."""

from kits.kit_game import FILES, Playing, changed, fighter

from rulecalc.results.documents import read_link

FIGHT = "calculators/fight.yaml"


def three(files=None, **answers):
    return Playing(
        "fight", files, fighters=[fighter("Ada", 9), fighter("Bo", 5), fighter("Cy", 2)], **answers
    )


def test_turns_go_round_in_order_of_initiative():
    fight = Playing(
        "fight", fighters=[fighter("Ada", speed=0), fighter("Bo", speed=20), fighter("Cy", speed=10)]
    )
    assert fight.now == "Round 1"
    seen = []
    for action in ("roll_initiative", "next_turn", "next_turn", "next_round"):
        assert not fight.do(action)
        seen.append(fight.now)
    assert seen == [
        "Round 1 · Bo's turn",
        "Round 1 · Cy's turn",
        "Round 1 · Ada's turn",
        "Round 2 · Bo's turn",
    ]


def test_a_faster_newcomer_waits_for_the_turn_in_progress():
    fight = three()
    fight.do("next_turn")
    fight.send(
        ["add_kept", "fighters", '{"name": "Di", "speed": 30, "armor": 0, "weapon": "1", "health": 1}']
    )
    assert not fight.do("roll_initiative")
    turns = [fight.now]
    for _ in range(2):
        fight.do("next_turn")
        turns.append(fight.now)
    assert turns == ["Round 1 · Bo's turn", "Round 1 · Di's turn", "Round 1 · Cy's turn"]


def test_someone_faster_who_is_revived_waits_too():
    fight = Playing("fight", fighters=[fighter("Ada", 9, health_lost=6), fighter("Bo", 5), fighter("Cy", 2)])
    assert not fight.do("fighters.1.regain_health", amount=2)
    assert (fight.now, fight.each("health")) == ("Round 1 · Bo's turn", [2, 6, 6])
    fight.do("next_turn")
    assert fight.now == "Round 1 · Ada's turn"


def test_the_turn_passes_on_when_its_holder_leaves():
    fight = three()
    fight.send(["remove_row", "fighters.1"])
    assert (fight.now, fight.result.problems) == ("Round 1 · Bo's turn", [])


def test_an_attack_is_made_by_whoever_is_up_and_on_someone_else():
    fight = three()
    assert fight.do("fighters.1.attack") == "Attack cannot be done now."
    assert not fight.do("fighters.2.attack")
    assert fight.each("health") == [6, 3, 6]
    assert fight.log[-1] == "Ada: Attack on Bo; Blow: Rolled 4; Bo: Health −3, 3 of 6 left"
    fight.do("fighters.2.attack")
    fight.do("next_turn")
    assert fight.now == "Round 1 · Cy's turn"


def test_one_who_delays_goes_last_or_steps_in():
    fight = three()
    fight.do("fighters.1.delay")
    assert fight.now == "Round 1 · Bo's turn"
    fight.do("next_turn")
    assert fight.now == "Round 1 · Cy's turn"
    fight.do("fighters.1.act_now")
    assert fight.now == "Round 1 · Ada's turn"
    fight.do("next_turn")
    assert fight.now == "Round 1 · Cy's turn"


def test_a_condition_of_three_rounds_ends_by_itself():
    fight = three()
    opening = ["act", "fighters.2.add_conditions", ""]
    assert not fight.send(opening, ["set", "~.condition", "Prone"], ["apply_with", "3"])
    assert not fight.do("fighters.3.add_conditions", condition="Cursed")
    seen = []
    for _ in range(3):
        seen.append(fight.each("conditions_words")[1])
        fight.do("end_round")
        assert not fight.do("next_round")
    assert seen == ["Prone (3 rounds)", "Prone (2 rounds)", "Prone (1 round)"]
    assert fight.each("conditions_words") == ["", "", "Cursed"]
    assert "Round 4 begins. Prone ends for Bo" in fight.log
    assert not fight.send(["act", "fighters.3.end_conditions", ""], ["apply_with", "Cursed"])
    assert (fight.each("conditions_words"), fight.log[-1]) == (["", "", ""], "Cursed ends for Cy")


def test_a_condition_from_a_collection_has_its_effects_even_under_the_collections_own_id():
    files = changed(FIGHT, "health: {kit: pool}}", "health: {kit: pool}, conditions: {from: conditions}}")
    files[FIGHT] = files[FIGHT].replace("takes:", "values: {guard: {sum: [{is: armor}]}}\n            takes:")
    files["collections/conditions.yaml"] = """
        name: Conditions
        fields: {effects: {type: effects}}
        entries: {exposed: {name: Exposed, effects: [{to: guard, add: -1}]}}
    """
    hurt = [{"condition": "exposed"}, {"condition": "exposed"}, {"condition": "other:Wet"}]
    fight = Playing("fight", files, fighters=[fighter("Ada", 2, conditions=hurt), fighter("Bo", 1)])
    assert fight.each("guard") == [0, 1]


def test_initiative_can_be_rolled_again_each_round():
    fight = three(changed(FIGHT, "kit: turns", "kit: turns\n            order: each_round"))
    fight.send(["set", "fighters.3.speed", "50"])
    fight.do("end_round")
    fight.do("next_round")
    assert fight.now == "Round 2 · Cy's turn"


def test_a_typed_order_waits_for_the_fight_to_begin():
    fight = three(changed(FIGHT, "initiative: 1d6 + speed", "order: typed"))
    assert fight.now == "Round 1"
    assert not fight.do("begin", **{"figures.Cy": 12})
    assert (fight.now, fight.each("turn_rank")) == ("Round 1 · Cy's turn", [9, 5, 12])


def test_sides_act_one_after_the_other():
    rows = [fighter("Ada", side="Players"), fighter("Wolf"), fighter("Bo", side="Players")]
    rows = [{key: answer for key, answer in row.items() if key != "initiative"} for row in rows]
    fight = Playing("fight", changed(FIGHT, "initiative: 1d6 + speed", "order: sides"), fighters=rows)
    assert not fight.send(["act", "begin", ""], ["pick", "~.team", "Opponents"], ["apply"])
    turns = [fight.now]
    for _ in range(2):
        fight.do("next_turn")
        turns.append(fight.now)
    assert turns == [f"Round 1 · {name}'s turn" for name in ("Wolf", "Ada", "Bo")]


def test_a_fighter_whose_figures_are_not_all_in_holds_up_nobody():
    fight = Playing("fight", fighters=[fighter("Ada", 9), {"name": "Bo", "initiative": 3}])
    assert not fight.do("next_turn")
    assert fight.now == "Round 1 · Bo's turn"


def test_an_ended_fight_has_no_more_turns():
    fight = three()
    assert not fight.do("end_fight")
    assert fight.now == "Ended in round 1"
    assert all(fight.do(action) for action in ("next_turn", "next_round", "fighters.2.attack", "end_fight"))


def test_a_pool_is_shared_by_what_it_stores():
    assert "shares: [health]" in FILES[FIGHT]
    [take, _] = three().loaded.data["calculators"]["fight"]["inputs"]["fighters"]["takes"]
    assert (take["shares"], take["given"]["health_max"]) == (["health_lost"], "health_max")


def test_notes_stay_out_of_the_log_the_link_and_the_copy_unless_asked_for():
    fight = three()
    fight.send(
        ["set", "notes", "A traitor"], ["set", "fighters.1.notes", "A traitor"], ["rename", "The ford"]
    )
    fight.do("next_turn")
    assert (
        fight.document["answers"]["notes"] == fight.document["answers"]["fighters"][0]["notes"] == "A traitor"
    )
    assert ">The ford</small>" in fight.html
    linked = read_link(fight.link.partition("=")[2]).answers
    assert [row["name"] for row in linked["fighters"]] == ["Ada", "Bo", "Cy"]
    assert "traitor" not in str([linked, fight.ask("log"), fight.ask("markdown")])
    assert read_link(fight.ask("whole_link")["link"].partition("=")[2]).answers["notes"] == "A traitor"


def test_an_unnamed_fighter_keeps_its_number():
    fight = Playing("fight", fighters=[fighter("", 3), fighter("", 2), fighter("", 1)])
    fight.send(["remove_row", "fighters.2"])
    assert fight.each("who") == ["Fighter 1", "Fighter 3"]


def test_an_actions_own_condition_narrows_when_it_is_offered():
    files = changed(FIGHT, "attack:", "attack:\n                when: health > 0")
    fight = Playing("fight", files, fighters=[fighter("Ada"), fighter("Bo"), fighter("Cy", health_lost=6)])
    assert fight.do("fighters.2.attack") == "Attack cannot be done now."
    fight.send(["set", "fighters.1.initiative", "9"], ["set", "fighters.2.initiative", "1"])
    assert [bool(fight.do(f"fighters.{number}.attack")) for number in (1, 2, 3)] == [True, False, True]
