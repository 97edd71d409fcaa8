"""Star Frontiers' data and calculators against the book, worked out here in plain Python."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest
from projects import CHECKOUT

from rulecalc import calculate
from rulecalc.model.form import RowsInput
from rulewright.loading import load_project

PAIRS = ("str_sta", "dex_rs", "int_log", "per_ldr")
RACES = {
    "dralasite": (5, -5, 0, 0),
    "dubelhwy": (20, -10, -10, -10),
    "human": (0, 0, 0, 0),
    "kroimeeka": (-10, 5, 5, 0),
    "mhneme": (-5, 5, 5, -5),
    "vrusk": (5, 0, 0, -5),
    "yazirian": (-10, 5, 5, 0),
    "zuraqquor_technician": (-10, 5, 5, 0),
    "zuraqquor_warrior": (5, 5, -5, -5),
}
RANGES = {"point_blank": 0, "short": -10, "medium": -20, "long": -40, "extreme": -80}
NAMED_MODIFIERS = {
    "range": RANGES,
    "movement": {"stationary": 10, "running": -10, "dodging": -20},
    "cover": {"soft": -10, "hard": -20},
    "size": {"tiny": -10, "small": -5, "large": 5, "giant": 10},
    "aim": {"careful_aim": 15, "burst": 20},
    "conditions": {"prone": -5, "wounded": -10, "wrong_hand": -10, "two_weapons": -10},
}
MENTALIST_PSAS = ("telepath", "empath", "clairvoyant")
OUTSIDE_PSAS = ("piloting", "gunnery", "engineering")
PLAIN_CHARACTER = {
    "pair_scores": {pair: {"start": start} for pair, start in zip(PAIRS, (45, 55, 65, 45), strict=True)},
    "race": "yazirian",
    "chosen_psas": ["piloting"],
    "hand": "left",
    "gender": "male",
}


@pytest.fixture(scope="module")
def game():
    project = load_project(CHECKOUT, only=["star-frontiers"], check=False)
    assert [str(message) for message in project.messages] == []
    return project.games["star-frontiers"].game


def share_of_d100(happens):
    return Fraction(sum(map(happens, range(1, 101))), 100)


def attack_odds(total, high_rolls_can_hit=False):
    return {
        "hit": share_of_d100(lambda roll: roll <= 5 or (roll <= total and (roll < 96 or high_rolls_can_hit))),
        "critical_hit": share_of_d100(lambda roll: roll <= 5 and total >= 6),
        "critical_miss": share_of_d100(lambda roll: roll >= 96 and total <= 95),
    }


def test_everything_in_the_book_is_there(game):
    skills = game.collections["skills"].entries.values()
    counts = {name: len(collection.entries) for name, collection in game.collections.items()}
    assert [counts[name] for name in ("pairs", "races", "psas", "merged_skills")] == [4, 9, 6, 2]
    assert sum(not skill.named_only for skill in skills) == 8
    assert len(game.chapters["creation"].rules) == 8
    assert {name for name, ruling in game.rulings.items() if ruling.readings} == {
        "pair_cost",
        "vrusk_modifiers",
        "vehicular_combat_adf",
        "half_ability",
        "high_totals",
    }


def test_the_seven_worked_examples_and_the_boosts_stand_beside_their_rules(game):
    examples = [example for each in game.calculators.values() for example in each.examples]
    assert {game.find(link).id for example in examples if example.from_book for link in example.beside} >= {
        "unfamiliar-hulls",
        "pilots-in-combat",
        "ship-defenses",
        "sharpshooter",
        "forward_observer",
        "hotshotting",
        "maximum-damage",
        "increase_power",
    }


@pytest.mark.parametrize("race", RACES)
def test_ability_scores_in_the_calculator_and_the_builder(game, race):
    draw = random.Random(race)
    for starts in sorted(set(permutations((45, 45, 55, 65)))):
        scores, flat, rows, shifts, spent = {}, {"race": race}, {}, {}, 0
        for pair, start, racial in zip(PAIRS, starts, RACES[race], strict=True):
            bought, shift = draw.randrange(30, 71, 5), draw.randint(-10, 10)
            first, second = pair.split("_")
            scores |= {first: bought + racial + shift, second: bought + racial - shift}
            flat |= {f"{pair}_start": start, f"{pair}_bought": bought, f"{pair}_shift": shift}
            rows[pair], shifts[pair] = {"start": start, "bought": bought}, shift
            spent += bought - start
        derived = {
            "xp_left": 400 - spent,
            "initiative": (scores["rs"] + 9) // 10,
            "punch": (scores["str"] + 19) // 20,
        }
        small = calculate(game, "abilities", flat)
        assert small.status == "ok"
        assert small.values.items() >= {**scores, **derived, "mentalist": scores["int"] >= 70}.items()
        built = calculate(game, "character", {"race": race, "pair_scores": rows, "shifts": shifts})
        assert built.values.items() >= {"scores": scores, **derived}.items()


@pytest.mark.parametrize("reading", ["with_adf", "without_adf"])
def test_piloting(game, reading):
    for combat, pilot, program, unfamiliar in product((0, 1, 6), (1, 2, 5), (0, 3), (False, True)):
        answers = {"vehicular_combat": combat, "starship_pilot": pilot, "program": program}
        answers |= {"unfamiliar": unfamiliar, "adf": 7, "mr": 3, "hull_size": 14}
        if combat:
            expected = 10 * (combat + program) + 7 * (reading == "with_adf") + 3 - 14
        else:
            expected = 5 * max(0, pilot - 2 * unfamiliar) + 7 + 3 - 14
        result = calculate(game, "piloting", answers, {"vehicular_combat_adf": reading})
        assert result.values["modifier"] == expected, answers


@pytest.mark.parametrize("reading", ["misses", "can_hit"])
def test_attack_odds_at_the_edges(game, reading):
    for total in (-71, *range(8), 50, *range(93, 103), 141):
        answers = {"ability": 0, "skill": 0, "modifier": total}
        result = calculate(game, "to-hit", answers, {"high_totals": reading})
        assert result.odds == attack_odds(total, reading == "can_hit"), total


def test_attack_totals(game):
    for ability, skill, selective, sharpshooter in product((49, 50), (0, 4), (False, True), (0, 2, 6, 7)):
        answers = {"ability": ability, "skill": skill, "selective": selective, "sharpshooter": sharpshooter}
        expected = 25 + 10 * skill + 30 + selective * min(0, 5 * sharpshooter - 30)
        assert calculate(game, "to-hit", {**answers, "targeting": 3}).values["chance"] == expected, answers


def test_named_modifiers_count_and_own_up_to_their_source(game):
    for field, modifiers in NAMED_MODIFIERS.items():
        for option, amount in modifiers.items():
            answer = [option] if field in ("aim", "conditions") else option
            result = calculate(game, "to-hit", {"ability": 0, "skill": 0, field: answer})
            assert result.values["chance"] == amount, option
            assert (game.rulings["alpha_dawn_modifiers"] in result.rests_on) == (amount != 0)


@pytest.mark.parametrize("level", range(1, 12))
def test_risky_skills(game, level):
    rolls = Counter(
        "disaster" if roll >= 96 else "success" if roll <= 10 * level else "failure" for roll in range(1, 101)
    )
    success, failure, disaster = (Fraction(rolls[kind], 100) for kind in ("success", "failure", "disaster"))
    for system, worst in (("adf", "destroyed"), ("mr", "fire")):
        pushed = calculate(game, "increase-adf-mr", {"level": level, "system": system})
        assert pushed.odds == {"success": success, "damaged": failure, worst: disaster}
    boosted = calculate(game, "increase-power", {"level": level, "rating": level})
    assert boosted.odds == {"success": success, "fire": failure, "destroyed": disaster}
    assert boosted.values["boosted_rating"] == level * 3 // 2
    hotshot = calculate(game, "hotshotting", {"level": level, "hull_size": level})
    assert hotshot.odds == {"survive": share_of_d100(lambda roll: roll > 95 - 5 * min(level, 6))}
    assert hotshot.values["blast_damage"] == 2000 * level


@pytest.mark.parametrize(("weapon", "setting", "dice"), [("laser", 3, 3), ("electron_rifle", 1, 4)])
def test_damage(game, weapon, setting, dice):
    totals = [sum(faces) for faces in product(range(1, 11), repeat=dice)]
    answers = {"weapon": weapon, "setting": setting, "needed": 19}
    chance = Fraction(sum(total >= 19 for total in totals), len(totals))
    assert calculate(game, "damage", answers).odds == {"enough": chance}
    assert calculate(game, "damage", {**answers, "maximum": True}).values["damage"] == max(totals)


def test_each_ship_fires_against_the_other(game):
    draw = random.Random(7)
    limits = {"vehicular_combat": 6, "program": 3, "adf": 8, "mr": 8, "hull_size": 20}
    for _ in range(15):
        ships = [{name: draw.randint(1, top) for name, top in limits.items()} for _ in range(2)]
        for ship in ships:
            ship |= {"shield": draw.choice(["down", "up", "boosted"]), "salvos": draw.randint(0, 2)}
            ship["gunners"] = [
                {"ability": draw.randint(30, 90), "skill": level, "range": draw.choice(list(RANGES))}
                for level in range(draw.randint(0, 3))
            ]
        pilots = [
            10 * (s["vehicular_combat"] + s["program"]) + s["adf"] + s["mr"] - s["hull_size"] for s in ships
        ]
        shown = calculate(game, "ship-combat", {"ships": ships}).to_json()["rows"]["ships"]
        for ours, theirs in ((0, 1), (1, 0)):
            defenses = {"down": 0, "up": 50, "boosted": 75}[ships[theirs]["shield"]] + 25 * ships[theirs][
                "salvos"
            ]
            for gunner, shot in zip(ships[ours]["gunners"], shown[ours]["rows"]["gunners"], strict=True):
                total = (gunner["ability"] + 1) // 2 + 10 * gunner["skill"] + RANGES[gunner["range"]]
                total += pilots[ours] - pilots[theirs] - defenses
                assert shot["values"]["chance"] == total
                assert {name: Fraction(odds) for name, odds in shot["odds"].items()} == attack_odds(total)


def test_every_mix_of_psas(game):
    learned = [
        {"skill": "other:Mind Speech", "level": 3, "named_psa": "telepath"},
        {"skill": "starship_pilot", "level": 2, "hull_size": 1},
    ]
    for chosen in (mix for size in range(1, 7) for mix in combinations(MENTALIST_PSAS + OUTSIDE_PSAS, size)):
        mental = sum(psa in MENTALIST_PSAS for psa in chosen)
        outside = len(chosen) - mental
        result = calculate(
            game, "character", {**PLAIN_CHARACTER, "chosen_psas": list(chosen), "learned": learned}
        )
        allowed = mental == 0 or (mental <= 2 and mental + outside <= 3)
        assert result.verdict == ("gm" if allowed else "illegal"), chosen
        if allowed:
            is_mentalist = mental > 0 and outside < 2
            telepathy = 6 if is_mentalist and "telepath" in chosen else 12
            piloting = 3 if not is_mentalist and "piloting" in chosen else 6
            assert result.values["xp_left"] == 400 - telepathy - piloting, chosen


def test_hulls_cost_the_same_in_any_order(game):
    # The first level 5 hull costs 15, the second 4 + 5, level 4 costs 4, and level 2 is already held.
    for order in permutations(enumerate((5, 5, 4, 2), 1)):
        learned = [{"skill": "starship_pilot", "hull_size": hull, "level": level} for hull, level in order]
        result = calculate(game, "character", {**PLAIN_CHARACTER, "learned": learned})
        assert (result.verdict, result.values["xp_left"]) == ("legal", 400 - 28)


def test_a_fresh_character_is_incomplete_with_all_its_xp(game):
    result = calculate(game, "character")
    assert (result.verdict, result.values["xp_left"]) == ("incomplete", 400)


def test_an_unfinished_skill_does_not_hide_the_price_of_the_others(game):
    for learned in permutations([{"skill": "starship_pilot"}, {"skill": "forward_observer", "level": 3}]):
        result = calculate(game, "character", {"chosen_psas": ["gunnery"], "learned": list(learned)})
        assert (result.verdict, result.values["xp_left"]) == ("incomplete", 400 - 6)


def check_ids(form):
    ids = {check.id for check in form.checks}
    for field in form.inputs:
        ids |= {check.id for check in getattr(field, "option_checks", ())}
        if isinstance(field, RowsInput):
            ids |= check_ids(field.form)
    return ids


def test_every_check_has_an_example_that_breaks_it(game):
    for calculator in game.calculators.values():
        broken = {problem for example in calculator.examples for problem in example.problems}
        assert check_ids(calculator.form) <= broken, calculator.id


@pytest.mark.parametrize(
    ("ruling", "answers"),
    [
        ("spacer_gunnery", {"profession": "spacer", "chosen_psas": ["gunnery"]}),
        ("out_of_profession", {"learned": [{"skill": "forward_observer"}], "multiplier": 3}),
        ("mentalist_prices", {"chosen_psas": ["telepath", "piloting", "gunnery"]}),
        (
            "mentalist_prices",
            {
                "chosen_psas": ["telepath", "empath"],
                "learned": [{"skill": "other:Far Sight", "level": 4, "named_psa": "clairvoyant"}],
            },
        ),
        ("vrusk_modifiers", {"race": "vrusk"}),
    ],
)
def test_a_character_owns_up_to_the_rulings_that_it_needs(game, ruling, answers):
    assert game.rulings[ruling] not in calculate(game, "character", PLAIN_CHARACTER).rests_on
    assert game.rulings[ruling] in calculate(game, "character", PLAIN_CHARACTER | answers).rests_on
