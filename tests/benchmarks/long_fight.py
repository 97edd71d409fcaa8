"""Prints a Stars fight as the engine on the path saves it. Its log comes of play: each turn has an attack."""

import json
import sys
from pathlib import Path

from rulecalc import bridge


def played(document, edits):
    request = {"op": "view", "game": "stars", "calculator": "combat", "root": "", "pinned": True, "state": {}}
    request |= {"source": {"document": document}, "readings": {}, "switched": {}, "edits": edits}
    return json.loads(bridge.handle(json.dumps(request))).get("document")


def main(rules, size, lines):
    bridge.load(Path(rules).read_text(encoding="utf-8"))
    # Everyone lives through all the attacks.
    fighter = {"end": 30, "str": 30, "dex": 30, "attack_bonus": 40, "weapon_damage": "1", "fudge": 0}
    sides = ("Players", "Opponents")
    combatants = [fighter | {"name": f"Fighter {at}", "side": sides[at % 2]} for at in range(size)]
    fight = {"format": 1, "game": "stars", "calculator": "combat", "answers": {"combatants": combatants}}
    document = json.dumps(fight)
    for turn in range(lines // 2):
        onward = ["act", "next_round" if turn % size == size - 1 else "next_turn", ""]
        for target in (turn * 7 % size + 1, (turn * 7 + 1) % size + 1):  # Nobody can attack themselves.
            attack = [["act", f"combatants.{target}.strike", ""], ["roll_action"], ["apply"]]
            if after := played(document, [*attack, onward]):
                break
        document = after
    print(document)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
