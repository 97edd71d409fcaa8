"""Builders of our own, with dead ends, and what makes a character of each legal by plain sums."""

from functools import cache

from engine.invented import load_invented

GUILD = """
name: Guild
saves: character
inputs:
  rank: {type: integer, min: 1, max: 5, default: 1}
  purse: {type: integer, min: 0, max: 99, default: 27}
  stats:
    each: {type: integer, min: 8, max: 15, default: 8}
    inputs: {might: {}, grace: {}, wits: {}, nerve: {}, charm: {}, luck: {}}
  folk: {options: {tall: Tall, small: Small, stout: Stout}, default: tall}
  calling: {options: {knight: Knight, thief: Thief, sage: Sage, saint: Saint}}
  creed: {options: {oath: Oath, coin: Coin, none: None}}
  gifts: {from: skills, count: 2}
  motto: {type: text}
  wounds: {type: integer, min: 0, default: 0}
let:
  all_stats: "[might, grace, wits, nerve, charm, luck]"
  spent: sum(score - 8 + max(0, score - 13) for score in all_stats)
  strength_left: 10 - wounds
checks:
  - {id: over, must: spent <= purse, else: Too dear.}
  - {id: under, kind: incomplete, must: spent >= purse, else: Spend it all.}
  - {id: knight, when: calling == 'knight', must: might >= 14 and creed == 'oath', else: Be strong.}
  - {id: thief, when: calling == 'thief', must: folk != 'stout' and 'climb' in gifts, else: Thieves climb.}
  - {id: saint, when: calling == 'saint', must: "min(wits, nerve, charm) >= 15", else: Saints need three 15s.}
  - {id: small, when: folk == 'small', must: might <= 11, else: The small are not so strong.}
  - {id: alive, must: strength_left >= 0, else: Dead.}
actions:
  hurt: {set: {wounds: wounds + 1}}
"""
# Every score from the array once, and only two callings in six can be followed to the end.
MAZE = """
name: Maze
saves: character
inputs:
  scores: {type: points, keys: "['a', 'b', 'c', 'd', 'e']", min: 0, max: 20}
  gate: {options: {g1: One, g2: Two, g3: Three, g4: Four, g5: Five, g6: Six}}
  door: {from: "['left', 'right'] if gate in ['g2', 'g5', 'g6'] else []"}
  ward:
    from: "[1, 2, 3]"
    option_checks:
      - {id: fits, must: "gate != 'g6' and scores.a >= 11 + option", else: It does not fit.}
  jobs:
    type: rows
    min: 1
    inputs:
      trade: {from: trades}
      years: {type: integer, min: 1, max: 6}
checks:
  - id: array
    must: sorted([scores[name] for name in ['a', 'b', 'c', 'd', 'e']]) == [8, 10, 12, 13, 15]
    else: Use the array.
  - {id: years, must: sum(job.years for job in jobs) == 17, else: Work for 17 years.}
"""
KITTED = """
name: Hero
saves: character
inputs:
  level: {type: integer, min: 1, max: 10, default: 1}
  scores: {kit: budget, keys: skills, points: 9 + 3 * level, min: 1, max: 6 + level, cost: score * key.cost}
  knacks: {kit: budget, keys: trades, points: scores.swim, max: 9, unspent: note}
  health: {kit: pool, max: 6 + scores.climb}
  pack: {kit: inventory, from: skills, size: item.cost, limit: 10}
  states: {kit: conditions}
"""
FIGHT = """
name: Fight
saves: fight
inputs:
  fighters:
    kit: turns
    initiative: 1d6 + speed
    out: health == 0
    inputs: {speed: {type: integer}, weapon: {type: dice, default: 1d6}, health: {kit: pool}}
    takes:
      - {calculator: hero, given: {speed: scores.swim}, shares: [health]}
    actions:
      attack:
        rolls: {blow: {dice: {harm: up.weapon}}}
        spend: {health: blow.harm}
"""
# Nothing here must be spent, and the defaults of the traits already use every point.
SHOP = """
name: Shop
saves: character
inputs:
  traits: {type: points, keys: "['x', 'y', 'z', 'w']", min: 1, max: 5, default: 3}
  lessons: {from: skills, count: any, optional: true}
  horse: {type: toggle}
  stock:
    type: rows
    inputs: {trade: {from: trades}, crates: {type: integer, min: 1, max: 9, default: 1}}
  drills: {type: points, keys: "['p', 'q', 'r', 's', 't', 'u']", min: 0, max: 90}
let:
  gold: 100 - sum(it.cost for it in lessons) - 20 * horse - sum(it.trade.wage * it.crates for it in stock)
checks:
  - {id: traits, must: total(traits) == 12, else: Twelve in all.}
  - {id: gold, must: gold >= 0, else: No more gold.}
  - {id: drills, must: total(drills) <= 300, else: No more hours.}
"""
BUILDERS = {"guild": GUILD, "maze": MAZE, "hero": KITTED, "fight": FIGHT, "shop": SHOP}
COSTS = {"swim": 1, "climb": 2, "haggle": 3}
WAGES = {"diver": 4, "broker": 7}


@cache
def puzzles():
    project = load_invented({f"calculators/{name}.yaml": text for name, text in BUILDERS.items()})
    assert not project.messages, "\n".join(map(str, project.messages))
    return project.games["harbor"].game


def judge_guild(it):
    stats = [it[name] for name in ("might", "grace", "wits", "nerve", "charm", "luck")]
    assert all(8 <= score <= 15 for score in stats)
    assert sum((0, 1, 2, 3, 4, 5, 7, 9)[score - 8] for score in stats) == it["purse"] == 27
    assert (it["rank"], it["wounds"], len(set(it["gifts"]))) == (1, 0, 2)
    assert it["calling"] != "knight" or (it["might"] >= 14 and it["creed"] == "oath")
    assert it["calling"] != "thief" or (it["folk"] != "stout" and "climb" in it["gifts"])
    assert it["calling"] != "saint" or stats[2:5] == [15, 15, 15]
    assert it["folk"] != "small" or it["might"] <= 11
    assert "motto" not in it


def judge_maze(it):
    assert sorted(it["scores"].values()) == [8, 10, 12, 13, 15]
    assert it["gate"] in ("g2", "g5") and it["door"] in ("left", "right")
    assert it["scores"]["a"] >= 11 + int(it["ward"])
    assert sum(job["years"] for job in it["jobs"]) == 17


def judge_hero(it, level=1):
    assert it["level"] == level and all(1 <= score <= 6 + level for score in it["scores"].values())
    assert sum(COSTS[name] * score for name, score in it["scores"].items()) == 9 + 3 * level
    assert sum(it["knacks"].values()) == it["scores"]["swim"]
    assert (it["health_lost"], it["pack"], it["states"]) == (0, [], [])


def judge_shop(it):
    assert sum(it["traits"].values()) == 12 and sum(it["drills"].values()) == 300
    lessons = it.get("lessons", [])
    gold = 100 - sum(COSTS[name] for name in lessons) - 20 * it["horse"]
    gold -= sum(WAGES[row["trade"]] * row["crates"] for row in it["stock"])
    assert 0 <= gold < min([WAGES["diver"], *(cost for name, cost in COSTS.items() if name not in lessons)])
