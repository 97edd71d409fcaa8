"""A small invented game with one of everything that the site shows."""

import os

from projects import RULEWRIGHT, run, write_project

REPOSITORY = "https://example.org/owner/rules"

SMALLEST = {
    "tiny/game.yaml": "format: 1\nname: Tiny\n",
    "tiny/calculators/double.yaml": """\
        name: Double
        inputs:
          score: {type: integer, default: 4}
        values:
          doubled: score * 2
        """,
}

SAMPLE = {
    "moss/game.yaml": """\
        format: 1
        name: Moss
        summary: Small folk in a large wood.
        credits: Invented for these tests.
        screen: [rules/guard, tables/falls, formulas/guard_of, collections/trades]
        """,
    "moss/chapters/fights.yaml": """\
        name: Fights
        was: [brawls]
        rules:
          - id: guard
            name: Guard
            was: [parry]
            summary: Guard starts at {{ base_guard }}.
            numbers:
              base_guard: 7
            text: |
              A [[trades/warden]] may [[knacks/climb|climb away]].

              ![[formulas/guard_of]]

              ![[calculators/guard]]
          - id: falling
            name: Falling
            minor: true
            text: |
              ![[tables/falls]]
        """,
    "moss/collections/traits.yaml": """\
        name: Traits
        entries:
          wit: {name: Wit}
          grit: {name: Grit}
        """,
    "moss/collections/knacks.yaml": """\
        name: Knacks
        singular: Knack
        entries:
          climb: {name: Climb, was: [scramble], text: Go up.}
          brew: {name: Brew, named_only: true}
          track: {name: Track, aliases: [Spoor]}
        """,
    "moss/collections/trades.yaml": """\
        name: Trades
        singular: Trade
        was: [jobs]
        pages: true
        columns: [needs, knacks, pay]
        fields:
          needs: {type: points, of: traits, minimums: true}
          knacks: {type: list, of: knacks, backlink: Taught by}
          pay: {type: integer, signed: true, unit: acorns}
          ranks: {type: table}
          secret: {type: text, hidden: true}
          perks:
            type: records
            fields:
              knack: {type: entry, of: knacks, backlink: Perk of}
        entries:
          warden:
            name: Warden
            was: [ranger]
            summary: Keeps the paths.
            needs: {grit: 3}
            knacks: [climb, track]
            pay: 10
            ranks: warden_ranks
            secret: Unspoken
          herbalist:
            name: Herbalist
            needs: {wit: 5}
            knacks: [brew]
            pay: 9
            perks:
              - knack: track
          idler: {name: Idler, pay: -2}
          tinker: {name: Tinker, named_only: true}
        """,
    "moss/tables/warden_ranks.yaml": """\
        name: Warden ranks
        key: {label: Rank, type: integer}
        columns:
          gains: {type: entry, of: knacks, backlink: Gained by}
        rows:
          1: track
          2: brew
        """,
    "moss/tables/falls.yaml": """\
        name: Falls
        key: {label: Height}
        columns:
          harm: {type: integer}
        rows:
          1-3: 0
          4+: 2
        """,
    "moss/formulas/guard_of.yaml": """\
        name: Guard total
        params: {nerve: Nerve}
        is: base_guard + nerve
        """,
    "moss/calculators/guard.yaml": """\
        name: Guard calculator
        was: [parry]
        inputs:
          nerve: {type: integer, default: 1}
        values:
          guard:
            is: guard_of(nerve) + (1 if rulings.shields == 'count' else 0)
            show: headline
        examples:
          - name: The bold vole
            from_book: true
            given: {nerve: 4}
            expect: {guard: 12}
            printed: {guard: 13}
            ruling: vole_sum
            beside: [rules/guard]
          - name: Only a test
            hidden: true
            expect: {guard: 9}
        """,
    "moss/rulings/shields.yaml": """\
        name: Shields
        kind: assumption
        beside: [rules/guard]
        book: Shields are sold but never used.
        ruling: A shield adds one.
        why: They cost something.
        default: count
        readings:
          count: Shields count
          ignore: Shields do nothing
        """,
    "moss/rulings/vole_sum.yaml": """\
        name: The vole's sum
        beside: [rules/guard]
        book: The vole has Guard 13.
        ruling: It has 12.
        why: The sum is wrong.
        """,
    "moss/gaps/swimming.yaml": """\
        name: Swimming
        text: Nothing is said of water.
        beside: [rules/falling]
        """,
}


def sample_site(once):
    """Built once in a run, with the repository's address set."""

    def build(folder):
        environment = os.environ | {"RULEWRIGHT_REPO_URL": REPOSITORY}
        run(RULEWRIGHT, "build", folder=write_project(folder, SAMPLE | SMALLEST), env=environment)

    return once("sample", build) / "site"
