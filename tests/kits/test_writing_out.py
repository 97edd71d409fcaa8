"""How the loader writes kits out: overriding, a game's own kits, and slips at the author's line."""

import pytest
from engine.invented import load_invented
from kits.kit_game import FILES, Playing, changed, errors, fighter, it
from projects import write_project
from stated_limits import at_limit

from rulewright.loading import load_project

HERO, FIGHT = "calculators/hero.yaml", "calculators/fight.yaml"
CLOCK = """
    name: Clock
    keys:
      size: {help: How many segments it has., default: 4}
      alarm: {help: What happens when it is full.}
    inputs:
      $id: {type: integer, min: 0, max: $size, default: 0}
    actions:
      tick_$id:
        set: {$id: $id + 1}
        $if alarm:
          say: "{{ '$alarm' if $id + 1 == ($size) else 'Tick' }}"
    sheet:
      - {name: Clocks, show: [$id]}
"""


@pytest.mark.parametrize(
    ("name", "old", "new", "at", "said"),
    [
        (HERO, "kit: pool", "kit: pol", "pol", "there is no kit 'pol'; did you mean 'pool'?"),
        (
            HERO,
            "limit: 10",
            "limt: 10",
            "limt",
            "the kit 'inventory' has no key 'limt'; did you mean 'limit'?",
        ),
        (HERO, "points: 12, ", "", "{kit: budget", "the kit 'budget' needs 'points' here"),
        (HERO, "scores.grit", "scors.grit", "scors", "unknown name 'scors'; did you mean 'scores'?"),
        (HERO, "item.slots", "item.slot", "slot,", "Gear have no field 'slot'; did you mean 'slots'?"),
        (HERO, "keys: abilities", "keys: abilites", "abilites", "unknown name 'abilites'"),
        (HERO, "from: gear", "from: [rope, axe]", "[rope", "'from' takes a single value"),
        (HERO, "limit: 10", "limit: ten", "ten", "unknown name 'ten'"),
        (HERO, "limit: 10", "limit: 10, without: [use_on]", "use_on", "gives no 'use_on' here; did you mean"),
        (HERO, "kit: pool,", "kit: pool, overflow: helth,", "helth", "there is no other pool 'helth'"),
        (FIGHT, "out: health", "out: helth", "helth", "unknown name 'helth'; did you mean 'health'?"),
        (FIGHT, "1d6 + speed", "1d6 + sped", "sped", "unknown name 'sped'"),
        (FIGHT, "out: health == 0", "order: side", "side", "'order' cannot be 'side'; did you mean 'sides'?"),
        (FIGHT, "spend: {health:", "spend: {speed:", "speed:", "only a pool can be spent or restored"),
        (FIGHT, "up.weapon", "up.wepon", "wepon", "these rows have no 'wepon'"),
    ],
)
def test_a_slip_is_reported_once_where_the_author_made_it(name, old, new, at, said):
    [message] = errors(changed(name, old, new))
    assert message.place.file.endswith(name)
    assert message.source_line[message.place.column - 1 :].startswith(at)
    assert said in message.text


def test_a_game_changes_a_part_key_by_key_and_leaves_another_out():
    more = """
        actions:
          next_turn: {label: Pass, say: "Over to {{ coming }}"}
    """
    files = changed(FIGHT, "kit: turns", "kit: turns\n            without: [end_round, delay]")
    fight = Playing(
        "fight", {FIGHT: files[FIGHT].rstrip() + more}, fighters=[fighter("A", 2), fighter("B", 1)]
    )
    assert ">Pass<" in fight.html
    assert not fight.do("next_turn")
    assert (fight.now, fight.log[-1]) == ("Round 1 · B's turn", "Over to B")
    assert "end_round" not in fight.loaded.data["calculators"]["fight"]["actions"]


def test_a_written_sheet_gains_only_the_blocks_that_it_lacks():
    files = {HERO: FILES[HERO].rstrip() + "\n        sheet: [{name: Mine, show: [health, scores_list]}]"}
    assert [it.name for it in Playing("hero", files).loaded.game.calculators["hero"].sheet] == [
        "Mine",
        "Pack",
    ]


def test_a_kit_in_a_step_reaches_the_calculators_sheet():
    files = it("\n    steps: [body]") | {
        "calculators/it/body.yaml": "name: Body\ninputs: {hp: {kit: pool, max: 4}}"
    }
    sheet = Playing("it", files)
    sheet.do("lose_hp", amount=1)
    assert (sheet.values["hp"], sheet.state["mode"]) == (3, "play")


def test_a_game_writes_a_kit_of_its_own():
    files = {"kits/clock.yaml": CLOCK} | it("""
        inputs:
          doom: {kit: clock, size: 2, alarm: The gate falls}
          dawn: {kit: clock}
    """)
    sheet = Playing("it", files)
    for action in ("tick_doom", "tick_dawn", "tick_doom"):
        assert not sheet.do(action)
    assert sheet.log == ["Tick", "Tick dawn", "The gate falls"]


def test_a_slip_in_a_games_own_kit_leads_to_its_line():
    use = it("\n    inputs: {doom: {kit: clock}}")
    [message] = errors(use | {"kits/clock.yaml": CLOCK.replace("max: $size", "max: $sise")})
    assert (message.place.file, message.place.line) == ("rules-data/harbor/kits/clock.yaml", 7)
    assert message.text == "this kit has no key 'sise'; did you mean 'size'?"
    [message] = errors(use | {"kits/clock.yaml": CLOCK.replace("$id + 1}", "$id + stp}")})
    assert "unknown name 'stp'" in message.text
    assert message.text.endswith("at rules-data/harbor/kits/clock.yaml:10.")


def test_house_rules_use_the_bases_kits_and_keep_its_sheet(tmp_path):
    base = FILES | {"game.yaml": "format: 1\nname: Base", "kits/clock.yaml": CLOCK}
    ours = {"game.yaml": "format: 1\nname: Ours\nextends: base", HERO: "inputs: {doom: {kit: clock}}"}
    rules = {
        f"{game}/{path}": text
        for game, files in (("base", base), ("ours", ours))
        for path, text in files.items()
    }
    project = load_project(write_project(tmp_path, rules))
    assert not project.messages
    blocks = project.games["ours"].game.calculators["hero"].sheet
    assert [block.name for block in blocks] == ["In play", "Scores", "Pack", "Clocks"]


@at_limit("KIT_USES")
def test_uses_of_kits(size, within):
    uses = ", ".join(f"c{number}: {{kit: clock}}" for number in range(size))
    project = load_invented({"kits/clock.yaml": CLOCK} | it(f"\n    inputs: {{{uses}}}"), check=False)
    assert (not project.messages) == within


@at_limit("KIT_TEXT")
def test_text_that_kits_write_out(size, within):
    kit = "name: Echo\nkeys: {word: {help: A word.}}\nvalues: {$id: {say: '" + "$word " * 100 + "'}}"
    word = "x" * (size // 100 - 100 * within)
    project = load_invented(
        {"kits/echo.yaml": kit} | it(f"\n    inputs: {{a: {{kit: echo, word: {word}}}}}"), check=False
    )
    assert (not project.messages) == within


def test_a_kit_that_uses_itself_is_refused():
    kit = "name: Nest\ninputs: {$id: {type: rows, inputs: {inner: {kit: nest}}}}"
    [message] = errors({"kits/nest.yaml": kit} | it("\n    inputs: {a: {kit: nest}}"))
    assert "does a kit use itself?" in message.text
