"""The kits `budget`, `pool` and `inventory`, and the sheet that follows from them."""

import pytest
from engine.invented import flagged, messages
from kits.kit_game import Playing, it

SCORES = {"grit": 4, "speed": 4, "wits": 4}


@pytest.mark.parametrize(
    ("wits", "left", "said"),
    [(4, 0, []), (3, 1, ["You have 1 point left to spend."]), (6, -2, ["You have spent 2 points too many."])],
)
def test_a_budget_counts_what_is_left(wits, left, said):
    hero = Playing("hero", scores=SCORES | {"wits": wits})
    assert (hero.values["scores_left"], messages(hero.result)) == (left, said)


def test_a_score_can_be_priced_by_a_table_and_by_its_key():
    files = it("""
        inputs:
          ranks: {kit: budget, keys: skills, points: 40, cost: "titles[score].pay * key.cost", unspent: note}
    """)
    sheet = Playing("it", files, ranks={"swim": 4, "climb": 1, "haggle": 0})
    assert (sheet.values["ranks_left"], sheet.result.verdict) == (40 - 8 * 1 - 5 * 2, "legal")


def test_a_sheet_and_a_play_view_follow_from_the_kits():
    hero = Playing("hero", scores=SCORES, pack=[{"item": "axe"}])
    blocks = hero.loaded.game.calculators["hero"].sheet
    assert [block.name for block in blocks] == ["In play", "Scores", "Pack"]
    assert hero.state["mode"] == "play"


POOLS = it("""
    inputs:
      guard: {kit: pool, max: 3, overflow: body, refills: [rest, sleep]}
      body: {kit: pool, max: 8, refills: {sleep: 2}}
      luck: {kit: pool, max: 2, min: None}
      mana: {kit: pool, max: 5, when: "false", refills: rest}
    actions:
      twice:
        changes: [{for: "blow in [2, 2]", spend: {guard: blow}}]
      feeble: {spend: {guard: -4}}
""")


def left(sheet):
    return [sheet.values[name] for name in ("guard", "body", "luck")]


def test_a_pool_overflows_stops_at_its_least_and_is_refilled():
    sheet = Playing("it", POOLS)
    sheet.do("lose_guard", amount=8)
    assert left(sheet) == [0, 3, 2]
    assert sheet.log[-1] == "Guard −3, 0 of 3 left; Body −5, 3 of 8 left"
    sheet.do("lose_body", amount=99)
    sheet.do("lose_luck", amount=5)
    assert left(sheet) == [0, 0, -3]
    assert not sheet.do("rest")
    assert left(sheet) == [3, 0, -3]
    sheet.do("sleep")
    sheet.do("regain_luck", amount=99)
    assert left(sheet) == [3, 2, 2]


def test_two_blows_in_one_action_both_count_and_a_feeble_one_never_heals():
    sheet = Playing("it", POOLS)
    sheet.do("twice")
    sheet.do("feeble")
    assert left(sheet) == [0, 7, 2]


def test_an_inventory_counts_sizes_against_its_limit():
    pack = [{"item": "axe", "count": 3}, {"item": "other:Old map"}, {"item": "rope", "size": 3}]
    hero = Playing("hero", scores=SCORES, pack=pack)
    assert (hero.values["pack_load"], flagged(hero.result)) == (3 * 2 + 1 + 3, [])
    hero.do("pack.2.add_one")
    assert messages(hero.result) == ["You carry 11, and your limit is 10."]
    hero.do("pack.1.use_one")
    assert (hero.values["pack_load"], hero.log[-1]) == (9, "Axe: one used, 2 left")


def test_only_worn_things_have_effects():
    files = it("""
        inputs:
          charms: {kit: inventory, from: charms}
        values:
          guard: {sum: [{is: 10}]}
    """)
    files["collections/charms.yaml"] = """
        name: Charms
        fields: {effects: {type: effects}}
        entries: {ring: {name: Ring, effects: [{to: guard, add: 2}]}}
    """
    sheet = Playing("it", files, charms=[{"item": "ring"}])
    assert sheet.values["guard"] == 10
    sheet.do("charms.1.wear")
    assert sheet.values["guard"] == 12


FINDS = it("""
    generate: Roll one
    inputs:
      find: {type: draw, table: finds}
      pack: {kit: inventory, from: gear, size: item.slots, starts: "[gear.rope, find]"}
""") | {
    "tables/finds.yaml": "name: Finds\nroll: d2\ncolumns: {thing: {type: text}}\nrows: {1: Axe, 2: A key}\n"
}


def things(sheet):
    return [row["item"] for row in sheet.document["answers"].get("pack", ())]


def test_a_drawn_row_grants_a_thing_until_the_reader_changes_the_inventory():
    sheet = Playing("it", FINDS)
    assert things(sheet) == []
    sheet.send(["set", "find", "1"])
    assert (things(sheet), sheet.values["pack_load"]) == (["rope", "axe"], 3)
    sheet.send(["set", "find", "2"])
    assert things(sheet) == ["rope", "other:A key"]
    sheet.do("pack.1.add_one")
    sheet.send(["set", "find", "1"])
    assert (things(sheet), sheet.values["pack_load"]) == (["rope", "other:A key"], 3)


def test_a_draw_names_the_character_until_the_reader_does():
    sheet = Playing(
        "it",
        {
            name: text.replace("generate:", 'called: "Sir {{ find }}"\n    generate:')
            for name, text in FINDS.items()
        },
    )
    sheet.send(["generate"])
    assert sheet.document["name"] == ("Sir Axe", "Sir A key")[sheet.document["answers"]["find"] - 1]
    sheet.send(["set", "find", "1"], ["set", "find", "2"])
    assert sheet.document["name"] == "Sir A key"
    sheet.send(["rename", "Bo"], ["set", "find", "1"])
    assert (sheet.document["name"], sheet.log) == ("Bo", [])


CALLINGS = {
    "tables/callings.yaml": """
        name: Callings
        roll: d2
        columns: {calling: {type: prose}}
        rows: {1: "[[chapters/diver]]", 2: "[[chapters/cook]]"}
    """,
    "chapters/diver.yaml": """
        name: Diver
        rules:
          - {id: diver-names, name: Names, text: "Pearl, Gil (the Elder, or Younger)."}
          - id: diver-starting-gear
            name: Starting gear
            text: |
              You have:

              - **Harpoon** (d8, _bulky_)
              - [[rope]]
          - {id: diver-past, name: Past, text: "![[tables/callings]]"}
    """,
    "chapters/cook.yaml": "name: Cook\nrules: [{id: names, name: Names, text: Basil}]",
} | it("""
    inputs:
      calling: {type: draw, table: callings, default: 1}
      past: {type: draw, table: first(calling.page.tables), default: 2}
      pack:
        kit: inventory
        from: gear
        size: 2 if mentions(item, 'Bulky') else 1
        starts: calling.page.starting_gear
    values:
      names: calling.page.names
      weapons: "[dice_in(thing.item) for thing in pack]"
""")


def test_a_drawn_row_grants_what_its_page_lists():
    sheet = Playing("it", CALLINGS)
    assert things(sheet) == ["other:Harpoon (d8, bulky)", "rope"]
    assert sheet.values["names"] == ["Pearl", "Gil (the Elder, or Younger)"]
    assert (sheet.values["pack_load"], sheet.values["weapons"]) == (3, ["1d8", None])
    assert sheet.result.filled.result("past").name == "Cook"
    sheet.send(["set", "calling", "2"])
    assert (things(sheet), sheet.values["names"], flagged(sheet.result)) == ([], ["Basil"], [])


def test_a_thing_is_not_added_until_it_is_named():
    hero = Playing("hero", scores=SCORES)
    assert hero.send(["show", "add", "pack"], ["add_rows", "pack"]) == "Thing: choose one."
