"""Stars against the book, with its rules written out again here in plain Python."""

import random
from collections import Counter
from fractions import Fraction
from itertools import cycle, product

import pytest
from projects import CHECKOUT

from rulecalc import calculate
from rulecalc.model.form import RowsInput
from rulewright.loading import load_project

ATTRIBUTES = ("str", "dex", "end", "int", "soc", "edu")
FUDGE = Counter(sum(faces) for faces in product((-1, 0, 1), repeat=4))
SYSTEMS = {
    "core": ("soc", "diplomacy"),
    "outer_clusters": (None, "diplomacy languages"),
    "independents": ("edu", "persuade"),
    "fringes": ("end", "survival"),
}
FEATURES = {
    "agricultural": "animals",
    "asteroid": "vacuum_ops",
    "water_world": "seafarer",
    "high_tech": "computers",
    "high_population": "streetwise",
    "desert": "survival",
    "ice": "survival",
    "garden": "survival",
    "industrial": "trades",
    "low_tech": "survival",
    "rich": "carouse",
    "capital": "diplomacy",
    "military": "advocate",
}
EDUCATION = ("admin", "art", "comms", "computers", "engineer", "languages", "medic", "sciences", "trades")
CAREERS = {
    "agent": ("int", 4, "streetwise drive investigate computers recon gun_combat"),
    "army": ("end", 4, "drive athletics gun_combat recon melee heavy_weapons"),
    "citizen": ("edu", 4, "drive flyer streetwise melee steward trades"),
    "colonist": ("end", 4, "animals athletics drive survival recon mechanic"),
    "drifter": ("int", 0, "athletics melee recon streetwise stealth survival"),
    "entertainer": ("int", 4, "art art carouse deception persuade steward"),
    "marines": ("end", 4, "athletics combat_armor tactics heavy_weapons gun_combat stealth"),
    "merchants": ("int", 4, "drive vacuum_ops broker steward comms persuade"),
    "navy": ("int", 4, "pilot vacuum_ops engineer gunner mechanic gun_combat"),
    "nobility": ("soc", 5, "admin advocate comms diplomacy investigate persuade"),
    "rogue": ("dex", 4, "deception recon athletics gun_combat stealth streetwise"),
    "scholar": ("int", 5, "comms computers diplomacy medic investigate sciences"),
    "scout": ("int", 5, "pilot survival mechanic comms recon gun_combat"),
}


@pytest.fixture(scope="module")
def stars():
    return load_project(CHECKOUT, only=["stars"], check=False).games["stars"].game


def fields(game, collection):
    return {entry.id: entry.record.values for entry in game.collections[collection].entries.values()}


def chance_of_at_least(needed):
    return Fraction(sum(ways for roll, ways in FUDGE.items() if roll >= needed), 81)


def test_every_list_in_the_book_is_whole(stars):
    sizes = {name: len(collection.entries) for name, collection in stars.collections.items()}
    assert sizes == {
        "attributes": 6,
        "skills": 39,
        "specialties": 56,
        "systems": 4,
        "homeworld_features": 13,
        "careers": 13,
        "conflicts": 4,
    }
    skills, specialties = fields(stars, "skills"), fields(stars, "specialties")
    assert sum(skill.get("has_specialties", False) for skill in skills.values()) == 16
    assert {name for name, skill in skills.items() if skill.get("education")} == set(EDUCATION)
    listed = [link.text for skill in skills.values() for link in skill.get("specialties", ())]
    assert sorted(listed) == sorted(specialties)
    assert sum(len(specialty.get("covers", ())) for specialty in specialties.values()) == 15


def test_only_the_gm_can_give_four_skills(stars):
    lists = [grants[-1] for grants in (*SYSTEMS.values(), *CAREERS.values())]
    taught = {*" ".join(lists).split(), *FEATURES.values(), *EDUCATION}
    assert set(fields(stars, "skills")) - taught == {"explosives", "gambling", "leadership", "sensors"}


def test_the_odds_table_is_right_to_one_decimal(stars):
    shown = [row.record.values["chance"] for row in stars.tables["fudge_odds"].rows]
    assert shown == [round(100 * chance_of_at_least(needed), 1) for needed in range(-4, 6)]


def test_check(stars):
    for attribute, skill, specialty, modifier, target in product(
        (2, 3, 6), range(4), (False, True), (-2, 0, 1), (5, 8, 11)
    ):
        given = {"attribute": attribute, "skill": skill, "specialty": specialty}
        result = calculate(stars, "check", given | {"modifier": modifier, "target": target})
        bonus = attribute + (skill or -1) + specialty + modifier
        assert result.values["bonus"] == bonus
        assert result.odds["success"] == chance_of_at_least(target - bonus)
        assert (result.status == "illegal") == (specialty and not skill)


def test_attributes(stars):
    seen = set()
    for scores in product((1, 2, 3, 7), (2, 3, 5), (3, 4), (3, 4), (3,), (2, 3, 6)):
        result = calculate(stars, "attributes", dict(zip(ATTRIBUTES, scores, strict=True)))
        left = 23 - sum(scores)
        broken = left < 0 or min(scores) < 2 or scores.count(2) > 1
        assert result.status == ("illegal" if broken else "incomplete" if left else "ok")
        assert result.values["points_left"] == left
        assert [result.values[f"{name}_pool"] for name in ATTRIBUTES[:3]] == [2 * s for s in scores[:3]]
        seen.add(result.status)
    assert len(seen) == 3


@pytest.mark.parametrize(("mine", "theirs", "group"), list(product((2, 5), (3, 7), (None, 1, 6))))
def test_initiative(stars, mine, theirs, group):
    margins = Counter()
    for (own, ways), (other, other_ways) in product(FUDGE.items(), repeat=2):
        best = mine + own if group is None else max(mine + own, group)
        margins[best - theirs - other] += Fraction(ways * other_ways, 81 * 81)
    odds = calculate(stars, "initiative", {"attribute": mine, "opponent": theirs, "group_result": group}).odds
    assert odds == {"first": sum(p for margin, p in margins.items() if margin > 0), "tie": margins[0]}


def random_life(chance, readings):
    """Answers for the builder; the scores and ranks that the book gives; whether every career was open."""
    scores = Counter(dict.fromkeys(ATTRIBUTES, 3)) + Counter(chance.choices(ATTRIBUTES, k=5))
    system, homeworld = chance.choice(list(SYSTEMS)), chance.sample(list(FEATURES), 2)
    answers = {"starting_scores": dict(scores), "system": system, "homeworld": homeworld, "phases": []}
    raised, system_skills = SYSTEMS[system]
    scores.update([raised] if raised else [])
    born = system_skills.split() + [FEATURES[feature] for feature in homeworld]
    ranks = Counter(born if readings["background_stacking"] == "stack" else set(born))
    answers["education"] = chance.sample([s for s in EDUCATION if s not in born], 2 + (scores["edu"] >= 5))
    ranks.update(answers["education"])
    served, qualified = [], True
    for career in chance.choices(chance.sample(list(CAREERS), 2), k=chance.randint(1, 4)):
        attribute, minimum, base = CAREERS[career]
        qualified &= scores[attribute] >= minimum or served[-1:] == [career]
        picks = chance.sample(sorted(set(base.split())), 2)
        first = not served or (readings["first_phase"] == "each_career" and career not in served)
        gain, bonus = chance.choice(base.split()), chance.choice(ATTRIBUTES)
        ranks.update([*(base.split() if first else picks), gain])
        scores[bonus] += 1
        served.append(career)
        answers["phases"].append(
            {"career": career, "picks": picks, "gm_skills": [gain], "gm_scores": {bonus: 1}}
        )
    return answers, scores, ranks, qualified


@pytest.mark.parametrize("stacking", ["stack", "stay"])
@pytest.mark.parametrize("first_phase", ["ever", "each_career"])
def test_character(stars, stacking, first_phase):
    readings = {"background_stacking": stacking, "first_phase": first_phase}
    chance, skills = random.Random(stacking + first_phase), fields(stars, "skills")
    for _ in range(50):
        answers, scores, ranks, qualified = random_life(chance, readings)
        result = calculate(stars, "character", answers, readings).to_json()
        assert result["values"]["scores"] == scores
        assert result["values"]["ranks"] == ranks
        for name in ATTRIBUTES[:3]:
            assert result["values"][f"{name}_pool"] == 2 * scores[name]
        broken = {problem["id"] for problem in result["problems"] if problem["kind"] == "illegal"}
        assert broken - {"watery_asteroid"} == (set() if qualified else {"requirement"})
        owed = {row["key"]: row["values"]["to_choose"] for row in result["rows"]["specialty_picks"]}
        assert set(owed) == {name for name in ranks if skills[name].get("has_specialties")}
        for name in owed:
            earned = len(range(1, ranks[name] + 1, 2))
            if name == "survival":
                given = len({"desert", "ice", "garden"} & set(answers["homeworld"]))
                earned = max(earned - given, "low_tech" in answers["homeworld"])
            assert owed[name] == earned


def test_a_fresh_character_is_incomplete(stars):
    assert {problem.kind for problem in calculate(stars, "character").problems} == {"incomplete"}


DRIFTER = {"phases": [{"career": "drifter"}]}
STRONG = {"starting_scores": {"end": 5, "int": 5}}


@pytest.mark.parametrize(
    ("ruling", "with_it", "without_it"),
    [
        ("art_twice", {"phases": [{"career": "entertainer"}]}, DRIFTER),
        ("background_stacking", {"system": "core", "homeworld": ["capital"]}, {"homeworld": ["capital"]}),
        ("drifter_and_draft", STRONG | DRIFTER, DRIFTER),
        ("first_phase", {"phases": [{"career": "army"}, {"career": "navy"}]}, DRIFTER),
        ("homeworld_specialties", {"homeworld": ["ice"]}, {"system": "fringes"}),
        (
            "science_groups",
            {"education": ["sciences"], "specialty_picks": {"sciences": {"chosen": ["life_sciences"]}}},
            {"education": ["art"], "specialty_picks": {"art": {"chosen": ["music"]}}},
        ),
        (
            "staying_in_a_career",
            {"phases": [{"career": "army"}] * 2},
            STRONG | {"phases": [{"career": "army"}] * 2},
        ),
        ("unlisted_specialties", {"system": "fringes"}, {"system": "core"}),
    ],
)
def test_a_character_rests_on_a_ruling_only_when_it_matters(stars, ruling, with_it, without_it):
    assert ruling in calculate(stars, "character", with_it).to_json()["rests_on"]
    assert ruling not in calculate(stars, "character", without_it).to_json()["rests_on"]


def checks_in(form):
    yield from form.checks
    for field in form.inputs:
        yield from getattr(field, "option_checks", ())
        if isinstance(field, RowsInput):
            yield from checks_in(field.form)


@pytest.mark.parametrize("name", ["attributes", "check", "character", "combat"])
def test_every_check_has_an_example_that_breaks_it(stars, name):
    calculator = stars.calculator(name)
    broken = {str(problem) for example in calculator.examples for problem in example.problems}
    assert {check.id for check in checks_in(calculator.form)} - broken == set()


def test_order_of_play(stars):
    chance = random.Random(1)
    rolled_with = {
        "ranged_combat": "dex",
        "melee_combat": "str",
        "tech_combat": "int",
        "social_combat": "soc",
    }
    for round_number, conflict in product((1, 2), rolled_with):
        group, combatants, totals = chance.randint(3, 9), [], {}
        for name, side in zip("ABCDE", cycle(("Players", "Opponents")), strict=False):
            scores = {attribute: chance.randint(2, 7) for attribute in rolled_with.values()}
            fudge, own = chance.randint(-4, 4), chance.choice([None, None, *rolled_with])
            combatants.append({"name": name, "side": side, "fudge": fudge, "own_conflict": own, **scores})
            totals[name] = scores[rolled_with[own or conflict]] + fudge
            if side == "Players" and round_number == 1:
                totals[name] = max(totals[name], group)
        fight = {"round": round_number, "conflict": conflict, "combatants": combatants}
        order = calculate(stars, "combat", fight | {"groups": {"Players": {"result": group}}}).values["order"]
        expected = sorted(totals.items(), key=lambda pair: -pair[1])
        assert [(line["Name"], line["Initiative"]) for line in order] == expected


def test_the_odds_of_a_drop_rest_on_our_weapons(stars):
    assert "tracker_weapons" in calculate(stars, "combat").to_json()["rests_on"]


def after_hit(pools, damage, choice):
    """Takes the damage one point at a time."""
    pools = dict(pools)
    if choice == "fuller":
        choice = max(("str", "dex"), key=pools.get)
    for _ in range(damage):
        if left := [name for name in ("end", choice, "str", "dex") if pools[name]]:
            pools[left[0]] -= 1
    return pools


def empty_pools(pools):
    return (pools["str"] == 0) + (pools["dex"] == 0)


@pytest.mark.parametrize("reading", ["ballistic", "none"])
def test_combat(stars, reading):
    chance, states = random.Random(reading), set()
    for _ in range(60):
        scores = {name: chance.randint(2, 6) for name in ATTRIBUTES[:3]}
        pools = {name: 2 * score for name, score in scores.items()}
        armor = {"ballistic": chance.randint(0, 4), "energy": chance.randint(0, 4)}
        armor["melee"] = armor["ballistic"] if reading == "ballistic" else 0
        hits = []
        for kind in chance.choices(list(armor), k=chance.randint(0, 4)):
            damage, cover = chance.randint(0, 16), chance.randint(0, 1)
            choice = chance.choice(["fuller", "str", "dex"])
            hits.append({"damage": damage, "kind": kind, "pool": choice, "cover": cover})
            pools = after_hit(pools, damage - armor[kind] - cover, choice)
        kind, plus, bonus = chance.choice(list(armor)), chance.randint(-1, 6), chance.randint(3, 12)
        target = scores | {"ballistic_armor": armor["ballistic"], "energy_armor": armor["energy"]}
        attacker = {"attack_bonus": bonus, "weapon_dice": 2, "weapon_sides": 8, "weapon_plus": plus}
        fight = {"combatants": [target | {"hits": hits, "modifier": -1}, attacker | {"weapon_kind": kind}]}
        row = calculate(stars, "combat", fight, {"melee_armor": reading}).to_json()["rows"]["combatants"][0]

        assert row["values"]["pools"] == "{end} / {str} / {dex}".format(**pools)
        assert row["values"]["state"] == ("Conscious", "Unconscious", "Dead")[empty_pools(pools)]
        states.add(row["values"]["state"])
        falls = [a + b + plus - armor[kind] for a, b in product(range(1, 9), repeat=2)]
        after = Counter(empty_pools(after_hit(pools, damage, "fuller")) for damage in falls)
        odds = {name: Fraction(p) for name, p in row["odds"].items()}
        if empty_pools(pools) < 2:
            assert odds["hit"] == chance_of_at_least(8 - bonus + 1)
            assert odds["kills"] == Fraction(after[2], 64)
        if empty_pools(pools) == 0:
            assert odds["drops"] == Fraction(after[1] + after[2], 64)
    assert len(states) == 3
