"""A small invented game that uses every kit, driven as the page drives it."""

import json

from engine.invented import load_invented
from engine.skirmish import Table

from rulecalc import bridge, calculate

FILES = {
    "collections/abilities.yaml": """
        name: Abilities
        entries: {grit: {name: Grit}, speed: {name: Speed}, wits: {name: Wits}}
    """,
    "collections/gear.yaml": """
        name: Gear
        fields: {slots: {type: integer}}
        entries: {rope: {name: Rope, slots: 1}, axe: {name: Axe, slots: 2}}
    """,
    "collections/beasts.yaml": """
        name: Beasts
        fields:
          {speed: {type: integer}, armor: {type: integer}, weapon: {type: dice}, health: {type: integer}}
        entries: {wolf: {name: Wolf, speed: 2, armor: 1, weapon: d6, health: 6}}
    """,
    "calculators/hero.yaml": """
        name: Hero
        saves: character
        inputs:
          scores: {kit: budget, keys: abilities, points: 12, min: 1, max: 6}
          health: {kit: pool, max: 6 + scores.grit}
          pack: {kit: inventory, from: gear, size: item.slots, limit: 10}
    """,
    "calculators/fight.yaml": """
        name: Fight
        saves: fight
        inputs:
          fighters:
            kit: turns
            initiative: 1d6 + speed
            out: health == 0
            inputs:
              {speed: {type: integer}, armor: {type: integer}, weapon: {type: dice}, health: {kit: pool}}
            takes:
              - {calculator: hero, given: {speed: scores.speed}, shares: [health]}
              - {collection: beasts}
            actions:
              attack:
                rolls: {blow: {dice: {harm: up.weapon}}}
                spend: {health: "max(0, blow.harm - armor)"}
    """,
}


def fighter(name, initiative=None, **more):
    return {
        "name": name,
        "speed": 0,
        "armor": 1,
        "weapon": "4",
        "health": 6,
        "initiative": initiative,
        **more,
    }


def changed(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new)}


def it(text):
    """The file of a calculator called `it`."""
    indent = " " * (len(text.lstrip("\n")) - len(text.lstrip()))
    return {"calculators/it.yaml": f"{indent}name: It\n{indent}saves: character{text}"}


def errors(files):
    project = load_invented(FILES | files)
    return [*project.messages, *project.warnings]


class Playing(Table):
    def __init__(self, calculator, files=None, **answers):
        project = load_invented(FILES | (files or {}))
        assert not project.messages + project.warnings, "\n".join(
            map(str, project.messages + project.warnings)
        )
        self.loaded = project.games["harbor"]
        bridge.load(json.dumps(self.loaded.data))
        super().__init__(calculator, **answers)

    def do(self, action, **asked):
        """Why it was refused, if it was."""
        edits = [["set", f"~.{name}", str(answer)] for name, answer in asked.items()]
        return self.send(["act", action, ""], *edits, *([["apply"]] if asked else []))

    @property
    def result(self):
        return calculate(self.loaded.game, self.calculator, self.document["answers"])

    @property
    def values(self):
        return self.result.values

    @property
    def now(self):
        return self.values["now"]

    def each(self, value):
        return [row["values"][value] for row in self.result.to_json()["rows"]["fighters"]]
