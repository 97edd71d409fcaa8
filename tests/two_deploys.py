"""Two tiny games, built before and after an edit that turns a doubling into a tripling."""

from projects import build_site, write_project

HERO = """
    name: Hero
    saves: character
    inputs:
      might: {type: integer, default: 5}
    values:
      power: might * FACTOR
"""
THROW = """
    name: Throw
    inputs:
      might: {type: integer, default: 5}
    values:
      power: might * FACTOR
    rolls:
      throw:
        dice:
          pips: 6d20
        outcomes:
          high: pips > 63
"""


def rules(factor):
    files = {}
    for game in ("duel", "joust"):
        files[f"{game}/game.yaml"] = f"format: 1\nname: {game.title()}\n"
        files[f"{game}/calculators/hero.yaml"] = HERO.replace("FACTOR", str(factor))
        files[f"{game}/calculators/throw.yaml"] = THROW.replace("FACTOR", str(factor))
    return files


def _site(once, name, factor):
    return (
        once(name, lambda folder: build_site(write_project(folder, rules(factor)), folder / "site")) / "site"
    )


def doubling_site(once):
    return _site(once, "doubling", 2)


def tripling_site(once):
    return _site(once, "tripling", 3)


def power_request(game):
    return {"op": "calculate", "game": game, "calculator": "throw", "answers": {}, "readings": {}}
