"""Our three builders over many seeds, under the book and under house rules."""

import pytest
from chance.judges import Rules, judge_dd12, judge_star_frontiers, judge_stars
from rulebooks import rulebook

from rulecalc.chance.finishing import finish
from rulecalc.house import apply_set, read_set

JUDGES = {"stars": judge_stars, "dd12": judge_dd12, "star-frontiers": judge_star_frontiers}
LISTS = {
    "stars": ("systems", "homeworld_features", "careers"),
    "dd12": ("classes", "native_places", "skills"),
    "star-frontiers": ("races", "professions", "psas", "skills"),
}
# Each is added to the book's figure.
HOUSE_NUMBERS = {
    "stars": {"attribute_points": 3, "homeworld_picks": 1, "max_phases": 2, "guaranteed_gains": 1},
    "dd12": {"point_buy_points": 9, "points_per_level": -3, "species_skill_count": 2, "max_score": -1},
    "star-frontiers": {"starting_xp": -280, "largest_shift": -5, "out_of_profession_multiplier": 1},
}
HOUSE_READINGS = {
    "stars": {"background_stacking": "stay", "first_phase": "each_career"},
    "dd12": {"chosen_weapons_level": "first"},
    "star-frontiers": {"pair_cost": "each_ability"},
}


def game_for(name, is_housed):
    book = rulebook(name)
    changes = {f"numbers/{it}": getattr(book.numbers, it) + more for it, more in HOUSE_NUMBERS[name].items()}
    changes |= {f"readings/{ruling}": reading for ruling, reading in HOUSE_READINGS[name].items()}
    applied = apply_set(
        book.game, read_set({"format": 1, "id": "ours", "game": name, "name": "", "changes": changes})
    )
    assert all(applied.game.numbers[it][0].value == changes[f"numbers/{it}"] for it in HOUSE_NUMBERS[name])
    return applied.game if is_housed else book.game


def judged(game, given, seed):
    """The finished character, and the options that it has."""
    done = finish(game, game.calculator("character"), given, seed)
    assert (done.ending, done.failures) == ("finished", {})
    assert {it.id for it in done.left} <= {"background", "disciplines", "powers"}
    return done, JUDGES[game.id](Rules(game), done.answers)


@pytest.mark.parametrize("is_housed", [False, True], ids=["book", "house rules"])
@pytest.mark.parametrize("name", JUDGES)
def test_two_hundred_characters_are_legal_spent_and_unlike(name, is_housed):
    game, seen, made = game_for(name, is_housed), set(), set()
    for seed in range(200):
        given = {"level": 4 if seed % 4 == 0 else 1} if name == "dd12" else {}
        done, options = judged(game, given, seed)
        seen |= options
        made.add(str(done.answers))
    assert len(made) == 200
    missed = {it for listed in LISTS[name] for it in game.collections[listed].entries} - seen
    assert is_housed or not missed


@pytest.mark.parametrize("is_housed", [False, True], ids=["book", "house rules"])
def test_each_class_at_the_last_level_and_with_rolled_scores(is_housed):
    game, seen = game_for("dd12", is_housed), set()
    for seed, name in enumerate([*game.collections["classes"].entries] * 2):
        given = {"character_class": name, "level": Rules(game).max_level, "background": "Courier"}
        given["method"] = "rolled" if seed > 2 else "bought"
        done, options = judged(game, given, seed)
        seen |= options
        assert done.answers.items() >= given.items() and done.result.status == "ok"
    talents = game.collections["talents"].entries
    assert len(seen & talents.keys()) > len(talents) / 2


def test_scores_are_fitted_to_each_career_that_is_given():
    game = game_for("stars", False)
    for seed, career in enumerate([*game.collections["careers"].entries] * 2):
        done, _ = judged(game, {"phases": [{"career": career}]}, seed)
        assert [phase["career"] for phase in done.answers["phases"]] == [career]


def test_a_skill_that_is_given_gets_what_it_needs():
    game = game_for("star-frontiers", False)
    skills = Rules(game).entries("skills")
    for seed, name in enumerate(name for name in skills if skills[name].get("requires")):
        row = {"skill": name, "level": 2}
        done, _ = judged(game, {"learned": [row]}, seed)
        assert done.answers["learned"][0].items() >= row.items()
