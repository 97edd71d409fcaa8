"""An invented game in the shape of a printed book: nested contents, and each way to roll on a table."""

BOOK = {
    "fen/game.yaml": """\
        format: 1
        name: Fen
        language: de
        dice: {letter: W, joined: highest}
        order:
          chapters: [players, wardens, collections/beasts, travel, weather]
        """,
    "fen/chapters/players.yaml": "name: Players\n",
    "fen/chapters/fights.yaml": """\
        name: Fights
        parent: players
        rules:
          - {id: attacks, name: Attacks, text: "Two blades do W8+W8. A club does 2W6+1."}
          - {id: ranged, name: Ranged, level: 2}
          - {id: thrown, name: Thrown, level: 3}
          - {id: nets, name: Nets, level: 4, text: A net holds.}
          - id: prices
            name: Prices
            text: |
              | Item | Cost |
              |---|---|
              | Eel spear | 5 |
              | Reed boat | 40 |
        """,
    "fen/chapters/wardens.yaml": "name: Wardens\ntext: For the one who runs it.\n",
    "fen/chapters/travel.yaml": "name: Travel\nparent: wardens\nrules: [{id: tolls, name: Prices}]\n",
    "fen/chapters/weather.yaml": """\
        name: Weather
        parent: travel
        rules:
          - {id: charms, name: Charms, text: "![[tables/charms]]"}
        """,
    "fen/collections/beasts.yaml": """\
        name: Beasts
        parent: wardens
        pages: true
        entries:
          heron: {name: Heron}
        """,
    "fen/tables/inns.yaml": """\
        name: Inns
        roll: d2
        roll_by: column
        again: {"2": {second: 2}}
        columns: {first: {type: text}, second: {type: text}}
        rows:
          1: {first: Red, second: Fox}
          2: {first: Grey, second: Two of these}
        """,
    "fen/tables/omens.yaml": """\
        name: Omens
        roll: d100
        from_zero: true
        again: {"99": 2}
        columns: {omen: {type: text, label: ""}}
        rows:
          "--": Silence
          00-49: Crow
          50-98: Owl
          99: Roll twice
          "-- If cursed": Comet
        """,
    "fen/tables/towns.yaml": """\
        name: Towns
        pick: {near: d100, far: d100}
        key: {hidden: true}
        columns: {near: {type: text}, far: {type: text}, result: {type: text}}
        rows:
          1: {near: 1-50, far: 1-90, result: Nothing}
          2: {near: 51-99, far: 91-00, result: Village}
          3: {near: "00", far: "–", result: City}
        """,
    "fen/tables/paths.yaml": """\
        name: Paths
        grid: {first: d2, second: d4}
        key: {hidden: true}
        columns: {first: {type: text, label: d2}, second: {type: text, label: d4}, path: {type: text}}
        rows:
          1: {first: 1, second: 1-3, path: Mud}
          2: {first: 1, second: 4, path: Planks}
          3: {first: 2, second: 1-4, path: Water}
        """,
    "fen/tables/moods.yaml": """\
        name: Moods
        roll: d2
        across: d4
        columns: {low: {type: text, label: 1-3}, high: {type: text, label: "4"}}
        rows:
          1: {low: Sour, high: Sly}
          2: {low: Calm, high: Glad}
        """,
    "fen/tables/charms.yaml": """\
        name: Charms
        roll: d4
        columns: {name: {type: text}, effect: {type: prose}}
        rows:
          1: {name: Bog Light, effect: "1d4 lights follow you."}
          2: {name: Thorn, effect: "A dagger (1d6, hidden) that does 1d4 damage to ghosts."}
          3: {name: Foresight, effect: "See [[tables/omens]]."}
          4: {name: Dry Boots, effect: Your feet stay dry.}
        """,
}
