"""Stars' calculators against its rules, worked out here in plain Python from the game's own figures."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, product

import pytest
from engine.invented import evaluate
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rulebooks import fudge_chance, rulebook

from rulecalc import calculate

BOOK = rulebook("stars")
GAME, N = BOOK.game, BOOK.numbers
SKILLS, SYSTEMS, FEATURES, CAREERS = map(BOOK.entries, ("skills", "systems", "homeworld_features", "careers"))
ATTRIBUTES = ("str", "dex", "end", "int", "soc", "edu")
FUDGE = Counter(sum(faces) for faces in product((-1, 0, 1), repeat=N.fudge_dice))


def test_the_odds_table_is_exact():
    for needed in range(-N.fudge_dice - 2, N.fudge_dice + 3):
        assert evaluate(f"fudge_odds[{needed}].chance", GAME) == 100 * fudge_chance(needed)


def test_check():
    for attribute, skill, specialty, modifier, target in product(
        (2, 3, 6), range(4), (False, True), (-2, 0, 1), (5, 8, 11)
    ):
        given = {"attribute": attribute, "skill": skill, "specialty": specialty}
        result = calculate(GAME, "check", given | {"modifier": modifier, "target": target})
        bonus = attribute + (skill or N.unskilled_penalty) + N.specialty_bonus * specialty + modifier
        assert result.values["bonus"] == bonus
        assert result.odds["success"] == fudge_chance(target - bonus)
        assert (result.status == "illegal") == (specialty and not skill)


def test_attributes():
    seen = set()
    for changes in product((-2, -1, 0, 4), (-1, 0, 2), (0, 1), (0, 1), (0,), (-1, 0, N.attribute_points - 2)):
        scores = [max(0, N.starting_attribute + change) for change in changes]
        result = calculate(GAME, "attributes", dict(zip(ATTRIBUTES, scores, strict=True)))
        left = N.attribute_points + 6 * N.starting_attribute - sum(scores)
        lowered = [score for score in scores if score < N.starting_attribute]
        broken = (
            left < 0 or len(lowered) > N.attributes_lowered or any(s < N.lowest_attribute for s in lowered)
        )
        assert result.status == ("illegal" if broken else "incomplete" if left else "ok")
        assert result.values["points_left"] == left
        assert [result.values[f"{name}_pool"] for name in ATTRIBUTES[:3]] == [
            N.pool_multiplier * s for s in scores[:3]
        ]
        seen.add(result.status)
    assert len(seen) == 3


@pytest.mark.parametrize(("mine", "theirs", "group"), list(product((2, 5), (3, 7), (None, 1, 6))))
def test_initiative(mine, theirs, group):
    margins = Counter()
    for (own, ways), (other, other_ways) in product(FUDGE.items(), repeat=2):
        best = mine + own if group is None else max(mine + own, group)
        margins[best - theirs - other] += Fraction(ways * other_ways, FUDGE.total() ** 2)
    odds = calculate(GAME, "initiative", {"attribute": mine, "opponent": theirs, "group_result": group}).odds
    assert odds == {"first": sum(p for margin, p in margins.items() if margin > 0), "tie": margins[0]}


def random_life(chance, readings):
    """Answers for the builder; the scores and ranks that the book gives; whether every career was open."""
    scores = Counter(dict.fromkeys(ATTRIBUTES, N.starting_attribute))
    scores.update(chance.choices(ATTRIBUTES, k=N.attribute_points))
    system, homeworld = chance.choice(list(SYSTEMS)), chance.sample(list(FEATURES), N.homeworld_picks)
    answers = {"starting_scores": dict(scores), "system": system, "homeworld": homeworld, "phases": []}
    scores.update(SYSTEMS[system].get("bonus", {}))
    born = SYSTEMS[system]["skills"] + [FEATURES[feature]["skill"] for feature in homeworld]
    ranks = Counter(born if readings["background_stacking"] == "stack" else set(born))
    taught = [name for name, skill in SKILLS.items() if skill.get("education") and name not in born]
    schooling = N.well_educated_picks if scores["edu"] >= N.well_educated else N.education_picks
    answers["education"] = chance.sample(taught, schooling)
    ranks.update(answers["education"])
    served, qualified = [], True
    careers = [
        name for name, career in CAREERS.items() if len(set(career.get("skills", ()))) >= N.phase_picks
    ]
    for career in chance.choices(chance.sample(careers, 2), k=chance.randint(1, N.max_phases)):
        requires, base = CAREERS[career].get("requires", {}), CAREERS[career]["skills"]
        qualified &= all(scores[name] >= least for name, least in requires.items()) or served[-1:] == [career]
        picks = chance.sample(sorted(set(base)), N.phase_picks)
        first = not served or (readings["first_phase"] == "each_career" and career not in served)
        gain, bonus = chance.choice(base), chance.choice(ATTRIBUTES)
        ranks.update([*(base if first else picks), gain])
        scores[bonus] += 1
        served.append(career)
        answers["phases"].append(
            {"career": career, "picks": picks, "gm_skills": [gain], "gm_scores": {bonus: 1}}
        )
    return answers, scores, ranks, qualified


@pytest.mark.parametrize("stacking", ["stack", "stay"])
@pytest.mark.parametrize("first_phase", ["ever", "each_career"])
@settings(max_examples=25)
@given(chance=st.randoms())
def test_character(stacking, first_phase, chance):
    readings = {"background_stacking": stacking, "first_phase": first_phase}
    answers, scores, ranks, qualified = random_life(chance, readings)
    result = calculate(GAME, "character", answers, readings).to_json()
    assert result["values"]["scores"] == scores
    assert result["values"]["ranks"] == ranks
    for name in ATTRIBUTES[:3]:
        assert result["values"][f"{name}_pool"] == N.pool_multiplier * scores[name]
    broken = {problem["id"] for problem in result["problems"] if problem["kind"] == "illegal"}
    assert broken - {"watery_asteroid"} == (set() if qualified else {"requirement"})
    owed = {row["key"]: row["values"]["to_choose"] for row in result["rows"]["specialty_picks"]}
    assert set(owed) == {name for name in ranks if SKILLS[name].get("has_specialties")}
    for name in owed:
        earned = len(range(1, ranks[name] + 1, 2))
        home = [FEATURES[feature] for feature in answers["homeworld"] if FEATURES[feature]["skill"] == name]
        fixed = sum(bool(feature.get("specialty")) for feature in home)
        free = sum(bool(feature.get("free_specialty") and not feature.get("specialty")) for feature in home)
        earned = max(earned - fixed, free)
        assert owed[name] == earned


def test_a_fresh_character_is_incomplete():
    assert {problem.kind for problem in calculate(GAME, "character").problems} == {"incomplete"}


DRIFTER = {"phases": [{"career": "drifter"}]}
STRONG = {"starting_scores": dict.fromkeys(ATTRIBUTES, 12)}
WEAK = {"starting_scores": dict.fromkeys(ATTRIBUTES, 0)}


@pytest.mark.parametrize(
    ("ruling", "with_it", "without_it"),
    [
        ("art_twice", {"phases": [{"career": "entertainer"}]}, DRIFTER),
        ("background_stacking", {"system": "core", "homeworld": ["capital"]}, {"homeworld": ["capital"]}),
        ("drifter_and_draft", STRONG | DRIFTER, WEAK | DRIFTER),
        ("first_phase", {"phases": [{"career": "army"}, {"career": "navy"}]}, DRIFTER),
        ("homeworld_specialties", {"homeworld": ["ice"]}, {"system": "fringes"}),
        (
            "science_groups",
            {"education": ["sciences"], "specialty_picks": {"sciences": {"chosen": ["life_sciences"]}}},
            {"education": ["art"], "specialty_picks": {"art": {"chosen": ["music"]}}},
        ),
        (
            "staying_in_a_career",
            WEAK | {"phases": [{"career": "army"}] * 2},
            STRONG | {"phases": [{"career": "army"}] * 2},
        ),
        ("unlisted_specialties", {"system": "fringes"}, {"system": "core"}),
    ],
)
def test_a_character_rests_on_a_ruling_only_when_it_matters(ruling, with_it, without_it):
    assert ruling in calculate(GAME, "character", with_it).to_json()["rests_on"]
    assert ruling not in calculate(GAME, "character", without_it).to_json()["rests_on"]


@settings(max_examples=3)
@given(st.randoms())
def test_order_of_play(chance):
    rolled_with = {name: conflict["attribute"] for name, conflict in BOOK.entries("conflicts").items()}
    for round_number, conflict in product((1, 2), rolled_with):
        group, combatants, totals = chance.randint(3, 9), [], {}
        for name, side in zip("ABCDE", cycle(("Players", "Opponents")), strict=False):
            scores = {attribute: chance.randint(2, 7) for attribute in rolled_with.values()}
            fudge, own = (
                chance.randint(-N.fudge_dice, N.fudge_dice),
                chance.choice([None, None, *rolled_with]),
            )
            combatants.append({"name": name, "side": side, "fudge": fudge, "own_conflict": own, **scores})
            totals[name] = scores[rolled_with[own or conflict]] + fudge
            if side == "Players" and round_number == 1:
                totals[name] = max(totals[name], group)
        fight = {"round": round_number, "conflict": conflict, "combatants": combatants}
        order = calculate(GAME, "combat", fight | {"groups": {"Players": {"result": group}}}).values["order"]
        expected = sorted(totals.items(), key=lambda pair: -pair[1])
        assert [(line["Name"], line["Initiative"]) for line in order] == expected


def test_the_odds_of_a_drop_rest_on_our_weapons():
    assert "tracker_weapons" in calculate(GAME, "combat").to_json()["rests_on"]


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


KINDS = st.sampled_from(["ballistic", "energy", "melee"])
HITS = st.fixed_dictionaries(
    {"damage": st.integers(0, 8 * N.pool_multiplier), "kind": KINDS}
    | {"pool": st.sampled_from(["fuller", "str", "dex"]), "cover": st.integers(0, 1)}
)


def struck(times):
    """Each hit empties one pool of the weakest target."""
    hit = {"damage": 2 * N.pool_multiplier, "kind": "energy", "pool": "fuller", "cover": 0}
    scores, armor = dict.fromkeys(ATTRIBUTES[:3], 2), {"ballistic": 0, "energy": 0}
    return example(scores=scores, worn=armor, hits=[hit] * times, attack=("energy", 0, 3))


@pytest.mark.parametrize("reading", ["ballistic", "none"])
@settings(max_examples=40)
@given(
    scores=st.fixed_dictionaries(dict.fromkeys(ATTRIBUTES[:3], st.integers(2, 6))),
    worn=st.fixed_dictionaries(dict.fromkeys(["ballistic", "energy"], st.integers(0, 4))),
    hits=st.lists(HITS, max_size=4),
    attack=st.tuples(KINDS, st.integers(-1, 6), st.integers(3, 12)),
)
@struck(2)
@struck(3)
def test_combat(reading, scores, worn, hits, attack):
    pools = {name: N.pool_multiplier * score for name, score in scores.items()}
    armor = worn | {"melee": worn["ballistic"] if reading == "ballistic" else 0}
    for hit in hits:
        pools = after_hit(pools, hit["damage"] - armor[hit["kind"]] - hit["cover"], hit["pool"])
    kind, plus, bonus = attack
    target = scores | {"ballistic_armor": armor["ballistic"], "energy_armor": armor["energy"]}
    attacker = {"attack_bonus": bonus, "weapon_damage": f"2d8{plus:+}"}
    fight = {"combatants": [target | {"hits": hits, "modifier": -1}, attacker | {"weapon_kind": kind}]}
    row = calculate(GAME, "combat", fight, {"melee_armor": reading}).to_json()["rows"]["combatants"][0]

    assert row["values"]["pools"] == "{end} / {str} / {dex}".format(**pools)
    assert row["values"]["state"] == ("Conscious", "Unconscious", "Dead")[empty_pools(pools)]
    falls = [a + b + plus - armor[kind] for a, b in product(range(1, 9), repeat=2)]
    after = Counter(empty_pools(after_hit(pools, damage, "fuller")) for damage in falls)
    odds = {name: Fraction(p) for name, p in row["odds"].items()}
    if empty_pools(pools) < 2:
        assert odds["hit"] == fudge_chance(N.attack_target - bonus + 1)
        assert odds["kills"] == Fraction(after[2], 64)
    if empty_pools(pools) == 0:
        assert odds["drops"] == Fraction(after[1] + after[2], 64)
