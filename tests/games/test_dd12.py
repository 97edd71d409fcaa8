"""DD12's data and calculators against the book, worked out here in plain Python."""

import random
from fractions import Fraction
from itertools import product

import pytest
from projects import CHECKOUT

from rulecalc import calculate
from rulewright.loading import load_project

ABILITIES = ("cmb", "str", "dex", "per", "int", "wil", "tec")
BASE_VITALITY = {"delta": 15, "sigma": 13, "psi": 11}
USES_GAINED_AT = {
    "delta": {"action_surge": (1, 9, 17), "indomitable": (7, 11, 15)},
    "sigma": {"assured_outcome": (1, 5, 15), "overturn_the_odds": (3, 11, 17)},
    "psi": {},
}
EXTRA_ATTACKS_AT = {"delta": (5, 13), "sigma": (9,), "psi": ()}
OTHER_FEATURES_AT = {
    "delta": {"danger_sense": 1, "chosen_weapons": 3, "specialized_weapons": 19},
    "sigma": {"expertise": 1, "infallible_expertise": 19},
    "psi": {
        "psionic_powers": 1,
        "discipline": 1,
        "eidetic_mind": 3,
        "iron_mind": 9,
        "psionic_restoration": 11,
        "psionic_longevity": 15,
    },
}


@pytest.fixture(scope="module")
def loaded():
    project = load_project(CHECKOUT, only=["dd12"], check=False)
    assert [str(message) for message in project.messages] == []
    return project.games["dd12"]


@pytest.fixture(scope="module")
def game(loaded):
    return loaded.game


def reached(levels, level):
    return sum(at <= level for at in levels)


def test_everything_in_the_book_is_there(game):
    assert {name: len(collection.entries) for name, collection in game.collections.items()} == {
        "abilities": 7,
        "classes": 3,
        "features": 16,
        "talents": 30,
        "skills": 38,
        "species": 1,
        "native_places": 6,
        "dispositions": 6,
        "personality_traits": 4,
        "tiers": 4,
    }
    assert len(game.chapters["statistics"].rules) == 5
    assert [len(game.tables[f"{name}_levels"].rows) for name in BASE_VITALITY] == [20, 20, 20]
    assert all(skill.named_only for skill in game.collections["skills"].entries.values())
    described = {
        name for name, talent in game.collections["talents"].entries.items() if not talent.named_only
    }
    assert described == {"astronaut", "athlete", "demolition_man", "mixed_training"}


@pytest.mark.parametrize(
    ("name", "talents", "skills"), [("delta", 17, 20), ("sigma", 18, 10), ("psi", 16, 12)]
)
def test_class_lists(loaded, name, talents, skills):
    entries = {name: collection["entries"] for name, collection in loaded.data["collections"].items()}
    assert sum(name in talent["classes"] for talent in entries["talents"].values()) == talents
    assert len(set(entries["classes"][name]["class_skills"])) == skills
    rows = loaded.data["tables"][f"{name}_levels"]["rows"]
    assert [int(level) for level, row in rows.items() if row.get("talent")] == list(range(2, 21, 2))
    in_table = {feature for row in rows.values() for feature in row.get("features", ())}
    assert in_table == {key for key, feature in entries["features"].items() if name in feature["classes"]}


@pytest.mark.parametrize("name", BASE_VITALITY)
def test_the_totals_in_a_class_table_follow_from_its_features(loaded, name):
    first_and_step = {"extra_attack": (1, 1), "expertise": (0, 2)}
    rows = loaded.data["tables"][f"{name}_levels"]["rows"].values()
    counted = {*USES_GAINED_AT[name], "extra_attack", "expertise", "discipline", "psionic_restoration"}
    totals = {}
    for row in rows:
        gained = [feature for feature in row.get("features", ()) if feature in counted]
        for feature in gained:
            first, step = first_and_step.get(feature, (0, 1))
            totals[feature] = totals.get(feature, first) + step
        stated = [int(word) for word in row.get("makes", "").split() if word.isdigit()]
        assert stated == [totals[feature] for feature in gained]


def test_point_buy(game):
    draw = random.Random(12)
    seen = set()
    for _ in range(300):
        scores = draw.choices(range(-1, 5), weights=[1, 10, 12, 10, 5, 1], k=7)
        left = 9 - sum(scores)
        status = (
            "illegal" if left < 0 or min(scores) < 0 or max(scores) > 3 else "incomplete" if left else "ok"
        )
        result = calculate(game, "point-buy", dict(zip(ABILITIES, scores, strict=True)))
        assert (result.values["points_left"], result.status) == (left, status)
        seen.add(status)
    assert len(seen) == 3


def derived(name, level, scores):
    danger_sense = scores["cmb"] // 2 if name == "delta" else 0
    return {
        "vitality": BASE_VITALITY[name] + scores["str"] + scores["wil"] + level - 1,
        "death_threshold": 10 + scores["str"] + scores["wil"],
        "defense": 13 + scores["dex"] + danger_sense,
        "initiative": scores["dex"] + danger_sense,
        "carrying_capacity": 20 + 5 * scores["str"],
        "psi_points": 5 + scores["int"] + level if name == "psi" else None,
    }


def test_derived_stats(game):
    draw = random.Random(12)
    for name, level, cmb in product(BASE_VITALITY, (1, 2, 11, 20), range(-1, 7)):
        scores = {"cmb": cmb} | {ability: draw.randint(-1, 6) for ability in ("str", "dex", "int", "wil")}
        result = calculate(game, "derived", {"character_class": name, "level": level, **scores})
        limit = 2 + reached((3, 5, 9, 13, 17), level) if name == "psi" else None
        expected = derived(name, level, scores) | {"psionic_limit": limit}
        assert {key: result.values[key] for key in expected} == expected
        rests_on = {ruling.id for ruling in result.rests_on}
        assert ("negative_danger_sense" in rests_on) == (name == "delta" and cmb < 0)


def check_chance(needed, expertise, advantage, assured, overturn):
    kept = 1 if assured else 2
    throws = list(product(range(1, 13), repeat=kept + (advantage != "neither")))
    successes = 0
    for throw in throws:
        dice = sorted(throw, reverse=advantage == "advantage")[:kept] + [12] * assured
        least = 0 if 1 in dice else {"none": 0, "expertise": 6, "infallible": 9}[expertise]
        if overturn and 1 in dice:
            dice[dice.index(1)] = 9
        successes += max(sum(dice), least) >= needed
    return Fraction(successes, len(throws))


@pytest.mark.parametrize("advantage", ["neither", "advantage", "disadvantage"])
@pytest.mark.parametrize("expertise", ["none", "expertise", "infallible"])
def test_check_odds(game, expertise, advantage):
    spendings = {"plain": (0, 0), "overturned": (0, 1), "assured": (1, 0), "both": (1, 1)}
    for needed in (2, 3, 6, 7, 9, 10, 11, 14, 21, 22, 24, 25):
        chances = {
            name: check_chance(needed, expertise, advantage, *spent) for name, spent in spendings.items()
        }
        for name, (assured, overturn) in spendings.items():
            answers = {"ability": -1, "skill": 3, "modifier": 2, "target": needed + 4}
            answers |= {"expertise": expertise, "advantage": advantage, "compare": True}
            answers |= {"assured_outcome": assured, "overturn_the_odds": overturn}
            result = calculate(game, "check", answers)
            assert result.odds == {"success": chances[name], **chances}
    rests_on = {ruling.id for ruling in result.rests_on}
    assert "check_roll" in rests_on
    assert ("advantage_dice" in rests_on) == (advantage != "neither")


def test_only_what_can_be_spent_is_compared(game):
    plain = calculate(game, "check", {})
    assert plain.values["with_and_without"] is None
    assert [ruling.id for ruling in plain.rests_on] == ["check_roll"]
    unskilled = calculate(game, "check", {"skill": 0, "compare": True}).values["with_and_without"]
    assert [row["Spending"] for row in unskilled] == ["Nothing", "Overturn the Odds"]


def test_odds_of_rolled_scores(game):
    totals = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    for score, lowest_total in {-1: 3, 0: 4, 1: 8, 2: 12, 3: 15, 4: 18, 5: 19}.items():
        result = calculate(game, "rolled-abilities", {"wanted": score})
        assert result.odds["reached"] == Fraction(sum(total >= lowest_total for total in totals), 216)


@pytest.mark.parametrize(
    ("raising", "lowest", "costs"), [("ability", -1, [1, 1, 2, 4, 6, 8, 10]), ("skill", 1, [2, 3, 4, 5, 6])]
)
def test_advancement_costs(game, raising, lowest, costs):
    for current in range(lowest, 7):
        for goal in range(current, 7):
            result = calculate(game, "advancement", {"raising": raising, "current": current, "goal": goal})
            assert (result.values["cost"], result.status) == (
                sum(costs[current - lowest : goal - lowest]),
                "ok",
            )


def test_weight(game):
    for height, factor in product(range(60, 241, 15), (18, 22, 31)):
        result = calculate(game, "weight", {"height": height, "factor": factor})
        assert result.values["weight"] == (height * height * factor + 5_000) // 10_000


@pytest.mark.parametrize(("answers", "assumed"), [({}, True), ({"factor": 22}, False)])
def test_a_weight_says_when_its_factor_is_ours(game, answers, assumed):
    result = calculate(game, "weight", {"height": 200, **answers})
    assert result.values["weight"] == 88
    assert ("stand_in_weight_factor" in {ruling.id for ruling in result.rests_on}) == assumed


def checks_in(form):
    yield from form.checks
    for field in form.inputs:
        yield from getattr(field, "option_checks", ())
        if hasattr(field, "form"):
            yield from checks_in(field.form)


def test_every_check_has_an_example_that_breaks_it(game):
    for calculator in game.calculators.values():
        broken = {problem for example in calculator.examples for problem in example.problems}
        assert {check.id for check in checks_in(calculator.form)} - broken == set()


@pytest.mark.parametrize("name", BASE_VITALITY)
def test_features_at_every_level(game, name):
    for level in range(1, 21):
        values = calculate(game, "character", {"character_class": name, "level": level}).values
        uses = {feature: reached(at, level) for feature, at in USES_GAINED_AT[name].items() if at[0] <= level}
        extra_attacks = reached(EXTRA_ATTACKS_AT[name], level)
        others = {feature for feature, at in OTHER_FEATURES_AT[name].items() if at <= level}
        assert set(values["class_features"]) == {*uses, *others, *["extra_attack"] * extra_attacks}
        assert (values["uses_left"] or {}) == uses
        assert (values["attacks"] or 1) == 1 + extra_attacks
        assert values["tier"] == ("newbies", "valiants", "heroes", "legends")[reached((5, 11, 17), level)]
        if name == "delta":
            assert (values["weapon_damage"] or 0) == reached((3, 19), level)
        if name == "psi":
            assert values["praxis_count"] == 2 + reached((3, 5, 9, 15), level)
            assert values["power_count"] == values["discipline_count"] == reached((1, 7, 13, 19), level)
            assert values["psionic_limit"] == 2 + reached((3, 5, 9, 13, 17), level)
            assert (values["psi_restored"] or 0) == reached((11, 17), level)


CLASS_PICKS = {
    "delta": {
        "weapon_skills": ["cold_weapons", "energy_weapons"],
        "class_skills": ["reflex", "stamina", "warfare"],
        "chosen_weapon": "cold_weapons",
    },
    "sigma": {
        "weapon_skills": ["energy_weapons"],
        "class_skills": ["computer", "tampering"],
        "free_skills": ["piloting", "stealth"],
        "expertise": {
            "1": {"picks": ["computer", "tampering"]},
            "7": {"picks": ["piloting", "stealth"]},
            "13": {"picks": ["climbing", "swimming"]},
        },
    },
    "psi": {"class_skills": ["insight", "science"]},
}


@pytest.mark.parametrize(("name", "seed"), list(product(BASE_VITALITY, range(4))))
def test_careers_to_level_twenty(game, name, seed):
    draw = random.Random(seed)
    base = dict(zip(ABILITIES, draw.sample([3, 2, 2, 1, 1, 0, 0], 7), strict=True))
    answers = {"base": base, "species": "human", "increases": {"wil": 1}, "background": "Courier"}
    answers |= {"species_skills": ["climbing", "swimming"], "background_skills": ["cunning", "trading"]}
    answers |= {"character_class": name, "level": 20, "levels": {}, **CLASS_PICKS[name]}
    scores = base | {"wil": base["wil"] + 1}
    bonuses = {skill: 1 for key, picks in answers.items() if key.endswith("_skills") for skill in picks}
    bonuses |= {"fortitude": 1, "psionics": 1} if name == "psi" else {}
    banked = 0
    for level in range(2, 21):
        banked += 10
        row = answers["levels"][str(level)] = {"abilities_up": [], "skills_up": []}
        row |= {} if level % 2 else {"talent": "commander"}
        for key in draw.sample([*scores, *bonuses], 4):
            held, field = (scores, "abilities_up") if key in scores else (bonuses, "skills_up")
            cost = max(1, 2 * held[key]) if key in scores else held[key] + 1
            if cost <= banked and held[key] < 6:
                banked, held[key] = banked - cost, held[key] + 1
                row[field].append(key)
    expected = derived(name, 20, scores) | {"scores": scores, "bonuses": bonuses, "banked_points": banked}
    result = calculate(game, "character", answers)
    assert {problem.kind for problem in result.problems if problem.id != "personality_blank"} == {"gm"}
    assert {key: result.values[key] for key in expected} == expected
