"""Whether a character of each of our games is legal and fully spent, by plain sums over the game's data."""

from collections import Counter


class Rules:
    def __init__(self, game):
        self.game, self.data = game, game.data
        self.__dict__ |= {name: held[0].value for name, held in game.numbers.items()}
        self.readings = {name: ruling.default for name, ruling in game.rulings.items()}

    def entries(self, collection):
        return self.data["collections"][collection]["entries"]

    def rows(self, table):
        return self.data["tables"][table]["rows"]


def judge_stars(rules, it):
    scores = Counter(it["starting_scores"])
    assert scores.total() == len(scores) * rules.starting_attribute + rules.attribute_points
    lowered = [score for score in scores.values() if score < rules.starting_attribute]
    assert len(lowered) <= rules.attributes_lowered and all(low >= rules.lowest_attribute for low in lowered)
    system, skills = rules.entries("systems")[it["system"]], rules.entries("skills")
    features = [rules.entries("homeworld_features")[name] for name in set(it["homeworld"])]
    assert len(features) == rules.homeworld_picks and not {"asteroid", "water_world"} <= set(it["homeworld"])
    scores.update(system.get("bonus", {}))
    born = system["skills"] + [feature["skill"] for feature in features]
    ranks = Counter(born if rules.readings["background_stacking"] == "stack" else set(born))
    schooling = rules.well_educated_picks if scores["edu"] >= rules.well_educated else rules.education_picks
    assert len(set(it["education"]) - set(born)) == len(it["education"]) == schooling
    assert all(skills[name].get("education") for name in it["education"])
    ranks.update(it["education"])
    assert rules.min_phases <= len(it["phases"]) <= rules.max_phases
    served = []
    for phase in it["phases"]:
        career = rules.entries("careers")[phase["career"]]
        assert all(scores[name] >= least for name, least in career.get("requires", {}).items())
        assert not (phase["drafted"] or phase.get("gm_scores"))
        if not served or (rules.readings["first_phase"] == "each_career" and phase["career"] not in served):
            ranks.update(career["skills"])
        else:
            assert (
                len(set(phase["picks"]) & set(career["skills"])) == len(phase["picks"]) == rules.phase_picks
            )
            ranks.update(phase["picks"])
        assert sum(phase["gm_ranks"].values()) == rules.guaranteed_gains
        assert set(phase["gm_skills"]) <= set(career["skills"])
        ranks.update(phase["gm_ranks"])
        served.append(phase["career"])
    for name in (name for name in ranks if skills[name].get("has_specialties")):
        home = [
            it for it in features if it["skill"] == name and (it.get("specialty") or it.get("free_specialty"))
        ]
        owed = max((ranks[name] + 1) // 2, len(home)) - sum("specialty" in feature for feature in home)
        picked, listed = it["specialty_picks"].get(name, {}), skills[name].get("specialties")
        assert len(set(picked.get("chosen" if listed else "named", ()))) == min(
            owed, len(listed or range(owed))
        )
    return {*it["homeworld"], it["system"], *it["education"], *served}


def judge_dd12(rules, it):
    abilities, taught = rules.entries("abilities"), rules.entries("classes")[it["character_class"]]
    scores = Counter(it["base"])
    if it["method"] == "bought":
        assert scores.total() == rules.point_buy_points
        assert all(0 <= score <= rules.point_buy_cap for score in scores.values())
    else:
        table = rules.game.tables["rolled_scores"].rows
        rolled = [
            next(row.key for row in table if row.span.holds(throw["dice"])) for throw in it["throws"].values()
        ]
        assert sorted(rules.rows("rolled_scores")[key]["score"] for key in rolled) == sorted(
            scores[a] for a in abilities
        )
    assert sum(it["increases"].values()) > 0
    scores.update(it["increases"])
    origin = set(it["species_skills"]) | set(it["background_skills"])
    assert len(origin) == rules.species_skill_count + rules.background_skill_count
    weapons, free, given = (
        set(skills)
        for skills in (it.get("weapon_skills", ()), it.get("free_skills", ()), taught.get("given_skills", ()))
    )
    assert (
        len(weapons & set(taught.get("weapon_skills", ()))) == len(weapons) == taught.get("weapon_picks", 0)
    )
    picks = set(it["class_skills"])
    assert picks <= set(taught["class_skills"]) - origin
    assert len(picks) == taught["skill_picks"] + len((weapons | given) & origin)
    assert len(free) == taught.get("free_picks", 0)
    assert not free & {*origin, *taught["class_skills"], *taught.get("weapon_skills", ())}
    bonuses = dict.fromkeys(origin | weapons | free | given | picks, rules.starting_skill_bonus)
    banked, talents, opened, table = 0, Counter(), set(), rules.rows(taught["levels"])
    for level in range(2, it["level"] + 1):
        row, banked = it["levels"].get(str(level), {}), banked + rules.points_per_level
        prices = {
            name: max(rules.least_ability_cost, rules.ability_cost_factor * scores[name])
            for name in abilities
            if scores[name] < rules.max_score
        }
        prices |= {f"+{name}": bonus + 1 for name, bonus in bonuses.items() if bonus < rules.max_skill_bonus}
        for name in row.get("abilities_up", ()):
            banked, scores[name] = banked - prices.pop(name), scores[name] + 1
        for name in row.get("skills_up", ()):
            banked, bonuses[name] = banked - prices.pop(f"+{name}"), bonuses[name] + 1
        assert 0 <= banked < min(prices.values(), default=banked + 1) and "learned" not in row
        assert ("talent" in row) == table[str(level)].get("talent", False)
        if talent := rules.entries("talents").get(name := row.get("talent")):
            talents[name] += 1
            assert it["character_class"] in talent["classes"] or name in opened
            assert talent.get("named_only") or talents[name] <= talent["ranks"]
            assert all(scores[ability] >= least for ability, least in talent.get("needs_scores", {}).items())
            assert set(talent.get("needs_skills", ())) <= set(bonuses)
            assert len(row.get("mixed", ())) == rules.mixed_training_talents * (name == "mixed_training")
            opened |= set(row.get("mixed", ()))
    times = sum("expertise" in table[str(level)].get("features", ()) for level in range(1, it["level"] + 1))
    experts = {name for row in it.get("expertise", {}).values() for name in row["picks"]}
    assert len(experts & set(bonuses)) == times * rules.expertise_skills
    assert it.get("chosen_weapon") in (None, *bonuses)
    return {it["character_class"], it["native_place"], *bonuses, *talents}


def judge_star_frontiers(rules, it):
    prices = {int(score): row["points"] for score, row in rules.rows("score_prices").items()}
    times, left = 1 + (rules.readings["pair_cost"] == "each_ability"), rules.starting_xp
    pairs = [
        (int(pair["start"]), int(pair.get("bought", pair["start"]))) for pair in it["pair_scores"].values()
    ]
    assert str(sorted(start for start, _ in pairs)) == rules.data["formulas"]["starting_scores"]["is"].strip()
    left -= times * sum(prices[bought] - prices[start] for start, bought in pairs)
    on_offer = [times * (prices[score] - prices[now]) for _, now in pairs for score in prices if score > now]
    assert all(abs(shift) <= rules.largest_shift for shift in it.get("shifts", {}).values())
    psas, skills = rules.entries("psas"), rules.entries("skills")
    minds = [name for name in it["chosen_psas"] if psas[name].get("mentalist")]
    others = [name for name in it["chosen_psas"] if name not in minds]
    is_mentalist = it.get("profession") == "mentalist" or len(minds) >= rules.most_mentalist_psas
    assert it["chosen_psas"] and len(minds) <= rules.most_mentalist_psas
    assert not is_mentalist or len(others) <= rules.mentalist_outside_psas
    best = {
        name: max([0] + [row["level"] for row in it["learned"] if row["skill"] == name]) for name in skills
    }
    seen, topped = set(), set()
    for row in it["learned"]:
        name, level, skill = row["skill"], row["level"], skills[row["skill"]]
        key = name, row.get("hull_size"), row.get("weapon_class")
        assert key not in seen
        assert all(best[needed] >= least for needed, least in skill.get("requires", {}).items())
        assert any(best[way] >= least for way, least in skill.get("requires_one", {name: 1}).items())
        psa = skill.get("psa") or row["named_psa"]
        assert level <= rules.usual_top_level and not psas[psa].get("mentalist")
        is_further_hull = "hull_size" in row and (level < best[name] or name in topped)
        held = max(0, best[name] - rules.unfamiliar_levels) if is_further_hull else 0
        rate = rules.xp_per_level * (
            1 if psa in others and not is_mentalist else rules.out_of_profession_multiplier
        )
        left -= rate * sum(range(held + 1, level + 1))
        is_chances = "#" in row  # A level that was given is not to be raised.
        on_offer += [rate * (level + 1)] * (
            is_chances and level < rules.usual_top_level and "hull_size" not in row
        )
        seen.add(key)
        topped |= {name} if level == best[name] else set()
    assert 0 <= left < min(on_offer, default=left + 1)
    return {it["race"], it.get("profession"), *it["chosen_psas"], *(name for name in best if best[name])}
