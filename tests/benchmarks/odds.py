"""Exact odds against the same odds written in icepool, and the core calculators against the first release."""

import subprocess
import sys
import time
from pathlib import Path

import icepool
from engine.invented import game_with
from icepool import Die
from projects import CHECKOUT

from benchmarks.bench import RELEASED, using
from benchmarks.edits import CORE
from benchmarks.figures import Figure, interleaved, ratio
from rulecalc import calculate
from rulecalc.dice import distribution, last_odds, measures

REPEATS = 10
SKILL = [(0, 0), (1, 0), (1, 1), (2, 0), (0, 1), (0, 2)]
RISK = [(0, 0), (1, 0), (0, 1), (1, 1)]

STRIKE = """
    rolls:
      it:
        dice: {die: 2d20kh1, luck: d4, blade: 2d8, blade_again: 2d8, venom: 10d6, venom_again: 10d6}
        values:
          damage: 0 if not hit else blade + venom + 4 + (blade_again + venom_again if critical else 0)
        chart: damage
        outcomes:
          hit: die == 20 or (die != 1 and die + luck + 7 >= 18)
          critical: die == 20
          kill: damage >= 60
"""
BOTCH = """
    rolls:
      it:
        dice:
          pool: {roll: d10, count: SIZE, list: true}
        values:
          hits: len([face for face in pool if face >= 6])
          ones: len([face for face in pool if face == 1])
        chart: hits
        outcomes: {botch: hits == 0 and ones > 0, great: hits >= 3}
"""
SYMBOLS = f"""
    rolls:
      it:
        dice:
          skill: {{count: 10, faces: {[{"success": one, "boon": other} for one, other in SKILL]}}}
          risk: {{count: 6, faces: {[{"failure": one, "bane": other} for one, other in RISK]}}}
        values: {{net: skill.success - risk.failure}}
        chart: net
        outcomes: {{win: net > 0, win_well: win and skill.boon > risk.bane}}
"""
OPPOSED = """
    rolls:
      it:
        dice:
          trait: {roll: d8, explode: face == 8, times: 5}
          wild: {roll: d6, explode: face == 6, times: 5}
          their_trait: {roll: d10, explode: face == 10, times: 5}
          their_wild: {roll: d6, explode: face == 6, times: 5}
        values:
          margin: max(trait, wild) - max(their_trait, their_wild)
        chart: margin
        outcomes: {win: margin > 0, raised: margin >= 4}
"""


def d(sides):
    """A new die, since icepool's own keep their sums."""
    return Die(range(1, sides + 1))


def strike():
    blow = 2 @ d(8) + 10 @ d(6)
    attack = icepool.map(
        lambda die, luck: 2 if die == 20 else int(die != 1 and die + luck + 7 >= 18), d(20).highest(2), d(4)
    )
    damage = attack.map({1: blow + 4, 2: blow + blow + 4})
    return {
        "hit": attack.probability(">", 0),
        "critical": attack.probability(2),
        "kill": damage.probability(">=", 60),
    }


def botch(size):
    # Two counts as the digits of one number, which icepool adds many times quicker than its vectors.
    pool = size @ d(10).map(lambda face: 100 * (face >= 6) + (face == 1))
    return {"botch": pool.probability("<", 100) - pool.probability(0), "great": pool.probability(">=", 300)}


def symbols():
    skill, risk = (Die([100 * one + other for one, other in faces]) for faces in (SKILL, RISK))
    net = 10 @ skill - 6 @ risk + 50
    well = net.map(lambda both: both >= 100 and both % 100 > 50)
    return {"win": net.probability(">=", 100), "win_well": well.probability(True)}


def opposed():
    wild = d(6).explode(depth=5)
    margin = icepool.highest(d(8).explode(depth=5), wild) - icepool.highest(d(10).explode(depth=5), wild)
    return {"win": margin.probability(">", 0), "raised": margin.probability(">=", 4)}


ROLLS = {
    "an attack with a critical and 10 dice of venom": (STRIKE, strike),
    "successes and botches on 10 dice": (BOTCH.replace("SIZE", "10"), lambda: botch(10)),
    "successes and botches on 20 dice": (BOTCH.replace("SIZE", "20"), lambda: botch(20)),
    "10 dice with symbols against 6": (SYMBOLS, symbols),
    "two sides that each keep the better of two exploding dice": (OPPOSED, opposed),
}


def _timed(work):
    def sample():
        start = time.process_time()
        for _ in range(REPEATS):
            work()
        return {"ms": (time.process_time() - start) * 1000 / REPEATS}

    return sample


def _side_by_side(rounds, text, by_hand):
    game = game_with(text)

    def ours():
        distribution.distribution.cache_clear()
        distribution.scores_of.cache_clear()
        measures._LAST_TALLY.clear()
        last_odds.LAST.clear()
        return calculate(game, "it").odds

    assert ours() == by_hand()
    found = interleaved(rounds, ours=_timed(ours), icepool=_timed(by_hand))
    return found["ours"]["ms"], found["icepool"]["ms"]


def measure(bench):
    times = {name: _side_by_side(bench.rounds(7), *roll) for name, roll in ROLLS.items()}
    ten, twenty = times.pop("successes and botches on 10 dice"), times["successes and botches on 20 dice"]
    ours, theirs = (large / small for large, small in zip(twenty, ten, strict=True))
    growth = f"**{ours:.1f}x** (icepool: {theirs:.1f}x)"
    return [
        *(ratio(f"Odds, against icepool: {name}", *pair, 3, "ms") for name, pair in times.items()),
        Figure("Odds: growth in time from 10 to 20 dice", growth, "no more than icepool's", ours <= theirs),
    ]


def core(bench):
    old = bench.released

    def run_from(code):
        command = [sys.executable, Path(__file__).with_name("core_answers.py"), code, old, *CORE]
        return lambda: {"ms": float(subprocess.check_output(command, env=using(code)))}

    found = interleaved(bench.rounds(5), ours=run_from(CHECKOUT), released=run_from(old))
    what = f"The nine core calculators' answers, against commit {RELEASED}"
    return [ratio(what, found["ours"]["ms"], found["released"]["ms"], 1, "ms")]
