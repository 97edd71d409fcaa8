"""DD12's calculators against its rules, worked out here in plain Python from the game's own figures."""

from fractions import Fraction
from itertools import product

import pytest
from engine.invented import evaluate
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rulebooks import rulebook

from rulecalc import calculate

BOOK = rulebook("dd12")
GAME, N, CLASSES = BOOK.game, BOOK.numbers, BOOK.entries("classes")
ABILITIES = ("cmb", "str", "dex", "per", "int", "wil", "tec")


def times_gained(name, feature, level):
    table = CLASSES[name]["levels"]
    listed = (BOOK.look_up(table, at, "features") or () for at in range(1, level + 1))
    return sum(link.text == feature for features in listed for link in features)


@pytest.mark.parametrize("name", ["delta", "sigma", "psi"])
def test_the_totals_in_a_class_table_follow_from_its_features(name):
    counted = {
        "action_surge",
        "indomitable",
        "assured_outcome",
        "overturn_the_odds",
        "discipline",
        "extra_attack",
    }
    for level, row in BOOK.rows(table := CLASSES[name]["levels"]).items():
        stated = [int(word) for word in evaluate(f"{table}[{level}].makes", GAME).split() if word.isdigit()]
        for feature in counted & set(row.get("features", ())):
            total = times_gained(name, feature, int(level)) + (feature == "extra_attack")
            assert total in stated, f"'makes' at level {level} should give {total} for {feature}"


@settings(max_examples=100)
@given(st.lists(st.integers(0, 2) | st.integers(-1, N.point_buy_cap + 1), min_size=7, max_size=7))
@example([(N.point_buy_points + turn) // 7 for turn in range(7)])
def test_point_buy(scores):
    left = N.point_buy_points - sum(scores)
    status = (
        "illegal"
        if left < 0 or min(scores) < 0 or max(scores) > N.point_buy_cap
        else "incomplete"
        if left
        else "ok"
    )
    result = calculate(GAME, "point-buy", dict(zip(ABILITIES, scores, strict=True)))
    assert (result.values["points_left"], result.status) == (left, status)


def derived(name, level, scores):
    danger_sense = scores["cmb"] // 2 if times_gained(name, "danger_sense", level) else 0
    psionic = times_gained(name, "psionic_powers", level)
    body_and_mind, gained = scores["str"] + scores["wil"], level - 1
    return {
        "vitality": CLASSES[name]["vitality"] + body_and_mind + N.vitality_per_level * gained,
        "death_threshold": N.base_death_threshold + body_and_mind,
        "defense": N.base_defense + scores["dex"] + danger_sense,
        "initiative": scores["dex"] + danger_sense,
        "carrying_capacity": N.base_capacity + N.capacity_per_strength * scores["str"],
        "psi_points": N.base_psi_points + scores["int"] + N.psi_points_per_level * gained
        if psionic
        else None,
        "psionic_limit": BOOK.look_up("psi_levels", level, "limit") if psionic else None,
    }


@settings(max_examples=3)
@given(st.data())
def test_derived_stats(data):
    others = st.fixed_dictionaries(dict.fromkeys(("str", "dex", "int", "wil"), st.integers(-1, 6)))
    for name, level, cmb in product(CLASSES, (1, 2, 11, N.max_level), range(-1, 7)):
        scores = {"cmb": cmb} | data.draw(others)
        result = calculate(GAME, "derived", {"character_class": name, "level": level, **scores})
        expected = derived(name, level, scores)
        assert {key: result.values[key] for key in expected} == expected
        rests_on = {ruling.id for ruling in result.rests_on}
        assert ("negative_danger_sense" in rests_on) == (times_gained(name, "danger_sense", level) > 0 > cmb)


def check_chance(needed, expertise, advantage, assured, overturn):
    kept = 1 if assured else 2
    throws = list(product(range(1, 13), repeat=kept + (advantage != "neither")))
    floors = {"none": 0, "expertise": N.expertise_floor, "infallible": N.infallible_floor}
    successes = 0
    for throw in throws:
        dice = sorted(throw, reverse=advantage == "advantage")[:kept] + [N.assured_face] * assured
        least = 0 if 1 in dice else floors[expertise]
        if overturn and 1 in dice:
            dice[dice.index(1)] = N.overturned_face
        successes += max(sum(dice), least) >= needed
    return Fraction(successes, len(throws))


@pytest.mark.parametrize("advantage", ["neither", "advantage", "disadvantage"])
@pytest.mark.parametrize("expertise", ["none", "expertise", "infallible"])
def test_check_odds(expertise, advantage):
    spendings = {"plain": (0, 0), "overturned": (0, 1), "assured": (1, 0), "both": (1, 1)}
    for needed in (2, 3, 6, 7, 9, 10, 11, 14, 21, 22, 24, 25):
        chances = {
            name: check_chance(needed, expertise, advantage, *spent) for name, spent in spendings.items()
        }
        for name, (assured, overturn) in spendings.items():
            answers = {"ability": -1, "skill": 3, "modifier": 2, "target": needed + 4}
            answers |= {"expertise": expertise, "advantage": advantage, "compare": True}
            answers |= {"assured_outcome": assured, "overturn_the_odds": overturn}
            result = calculate(GAME, "check", answers)
            assert result.odds == {"success": chances[name], **chances}
    rests_on = {ruling.id for ruling in result.rests_on}
    assert "check_roll" in rests_on
    assert ("advantage_dice" in rests_on) == (advantage != "neither")


def test_only_what_can_be_spent_is_compared():
    plain = calculate(GAME, "check", {})
    assert plain.values["with_and_without"] is None
    assert [ruling.id for ruling in plain.rests_on] == ["check_roll"]
    unskilled = calculate(GAME, "check", {"skill": 0, "compare": True}).values["with_and_without"]
    skilled = calculate(GAME, "check", {"skill": 1, "compare": True}).values["with_and_without"]
    assert (len(unskilled), len(skilled)) == (2, 4)


def test_odds_of_rolled_scores():
    scores = [BOOK.look_up("rolled_scores", sum(dice), "score") for dice in product(range(1, 7), repeat=3)]
    for wanted in range(-1, 6):
        result = calculate(GAME, "rolled-abilities", {"wanted": wanted})
        assert result.odds["reached"] == Fraction(sum(score >= wanted for score in scores), 216)


def cost_to_raise(raising, current):
    return max(N.least_ability_cost, N.ability_cost_factor * current) if raising == "ability" else current + 1


@pytest.mark.parametrize(
    ("raising", "lowest", "highest"),
    [("ability", -1, N.max_score), ("skill", N.starting_skill_bonus, N.max_skill_bonus)],
)
def test_advancement_costs(raising, lowest, highest):
    for current in range(lowest, highest + 1):
        for goal in range(current, highest + 1):
            result = calculate(GAME, "advancement", {"raising": raising, "current": current, "goal": goal})
            cost = sum(cost_to_raise(raising, step) for step in range(current, goal))
            assert (result.values["cost"], result.status) == (cost, "ok")


def test_weight():
    for height, factor in product(range(60, 241, 15), (18, 22, 31)):
        result = calculate(GAME, "weight", {"height": height, "factor": factor})
        assert result.values["weight"] == (height * height * factor + 5_000) // 10_000


@pytest.mark.parametrize(("answers", "assumed"), [({}, True), ({"factor": N.human_weight_factor}, False)])
def test_a_weight_says_when_its_factor_is_ours(answers, assumed):
    result = calculate(GAME, "weight", {"height": 200, **answers})
    assert result.values["weight"] == 2 * 2 * N.human_weight_factor
    assert ("stand_in_weight_factor" in {ruling.id for ruling in result.rests_on}) == assumed


@pytest.mark.parametrize("name", CLASSES)
def test_features_at_every_level(name):
    features = BOOK.entries("features")
    for level in range(1, N.max_level + 1):
        values = calculate(GAME, "character", {"character_class": name, "level": level}).values
        own = [feature for feature in features if name in features[feature]["classes"]]
        gains = {feature: times for feature in own if (times := times_gained(name, feature, level))}
        uses = {feature: times for feature, times in gains.items() if features[feature].get("recharge")}
        assert set(values["class_features"]) == set(gains)
        assert (values["uses_left"] or {}) == uses
        assert (values["attacks"] or 1) == 1 + gains.get("extra_attack", 0)
        tier = BOOK.entries("tiers")[values["tier"]]
        assert tier["first_level"] <= level <= tier["last_level"]
        damage = N.specialized_weapon_damage if "specialized_weapons" in gains else N.chosen_weapon_damage
        assert values["weapon_damage"] == (damage if "chosen_weapons" in gains else None)
        restored = [None, N.restored_psi_points, N.later_restored_psi_points]
        assert values["psi_restored"] == restored[min(2, gains.get("psionic_restoration", 0))]
        if "psionic_powers" in gains:
            assert values["praxis_count"] == BOOK.look_up("psi_levels", level, "praxis")
            assert values["power_count"] == BOOK.look_up("psi_levels", level, "powers")
            assert values["discipline_count"] == gains["discipline"]


def first_skills(name):
    """Answers that fill every pick of skills at level 1, with no skill twice."""
    taught = CLASSES[name]
    listed = [skill for key in ("given", "weapon", "class") for skill in taught.get(f"{key}_skills", ())]
    others = iter(skill for skill in BOOK.entries("skills") if skill not in listed)
    counts = {"species": N.species_skill_count, "background": N.background_skill_count}
    counts["free"] = taught.get("free_picks", 0)
    picks = {f"{source}_skills": [next(others) for _ in range(count)] for source, count in counts.items()}
    picks["weapon_skills"] = taught.get("weapon_skills", [])[: taught.get("weapon_picks", 0)]
    picks["class_skills"] = taught["class_skills"][: taught["skill_picks"]]
    return {source: skills for source, skills in picks.items() if skills}


@pytest.mark.parametrize("name", CLASSES)
@settings(max_examples=3)
@given(draw=st.randoms())
def test_careers_to_the_last_level(name, draw):
    picks = first_skills(name)
    base = dict.fromkeys(ABILITIES, 0)
    for _ in range(N.point_buy_points):
        base[draw.choice([ability for ability in base if base[ability] < N.point_buy_cap])] += 1
    answers = {"base": base, "species": "human", "increases": {"wil": 1}, "background": "Courier"}
    answers |= {"character_class": name, "level": N.max_level, "levels": {}, **picks}
    scores = base | {"wil": base["wil"] + 1}
    skills = [
        skill for source in (*picks.values(), CLASSES[name].get("given_skills", ())) for skill in source
    ]
    bonuses, banked = dict.fromkeys(skills, N.starting_skill_bonus), 0
    for level in range(2, N.max_level + 1):
        banked += N.points_per_level
        row = answers["levels"][str(level)] = {"abilities_up": [], "skills_up": []}
        for key in draw.sample([*scores, *bonuses], 4):
            raising, field = ("ability", "abilities_up") if key in scores else ("skill", "skills_up")
            held, highest = (scores, N.max_score) if key in scores else (bonuses, N.max_skill_bonus)
            if (cost := cost_to_raise(raising, held[key])) <= banked and held[key] < highest:
                banked, held[key] = banked - cost, held[key] + 1
                row[field].append(key)
    expected = derived(name, N.max_level, scores)
    expected |= {"scores": scores, "bonuses": bonuses, "banked_points": banked}
    result = calculate(GAME, "character", answers)
    unfinished = {problem.id for problem in result.problems if problem.kind not in ("gm", "note")}
    assert unfinished <= {"talent", "chosen_weapon", "picks"}
    assert {key: result.values[key] for key in expected} == expected


def test_every_raise_of_a_skill_that_the_class_no_longer_gives_is_flagged():
    skill = first_skills("delta")["class_skills"][0]
    levels = {str(level): {"skills_up": [skill]} for level in range(2, 6)}
    answers = {"character_class": "delta", "class_skills": [skill], "level": 5, "levels": levels}

    def flagged(answers):
        problems = calculate(GAME, "character", answers).problems
        return {problem.at: problem.message for problem in problems if problem.id == "skills_up"}

    assert flagged(answers) == {}
    found = flagged(answers | {"character_class": "psi", "class_skills": []})
    assert list(found) == [f"levels.{level}.skills_up" for level in levels]
    assert all(BOOK.name(f"skills/{skill}") in message and "class" in message for message in found.values())
