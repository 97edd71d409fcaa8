"""`rulewright diff`: on each kind of edit. Figures are worked out from the game in lantern.py."""

import re
import shutil
import textwrap
from html import unescape

import pytest
from lantern import FILES
from markdown_it import MarkdownIt
from projects import CHECKOUT
from repositories import commit_all, git, start_repository

TRADES = "collections/trades.yaml"
SCOUT, WARDEN = "collections/trades/scout.yaml", "collections/trades/warden.yaml"
STRIKE, COMBAT, PURSE = "calculators/strike.yaml", "chapters/combat.yaml", "calculators/hero/purse.yaml"
RICH = (
    "checks:\n  - id: rich\n    must: coins >= 30\n    else: A hero needs 30 coins; you have {{ coins }}.\n"
)


@pytest.fixture(autouse=True)
def repository(game):
    game.write(PURSE, FILES[PURSE] + RICH)
    game.write("examples/hero/all.yaml", "- name: Ilse\n  given: {trade: scout}\n  verdict: legal\n")
    game.edit(TRADES, "fields:", "singular: Trade\nfields:")
    start_repository(game.root)


@pytest.fixture
def diff(rulewright):
    def report(*options, status=0):
        done = rulewright("diff", "HEAD", *options)
        assert (done.exit_code, done.stderr) == (status, ""), done.output
        return done.stdout

    return report


def section(report, title):
    found = re.search(rf"^{title}\n((?:  .*\n)+)", report, re.M)
    return textwrap.dedent(found[1]) if found else ""


def test_a_change_to_any_line_of_a_sum_is_listed(game, diff):
    fare = (
        "name: Fare\nvalues:\n  fare:\n    sum:\n      - {label: Seat, is: 2}\n      - {label: Bag, is: 1}\n"
    )
    game.write("calculators/fare.yaml", fare)
    commit_all(game.root)
    game.edit("calculators/fare.yaml", "is: 2", "is: 3")
    assert "values.fare.sum.Seat.is: 2 -> 3" in section(diff(), "Changed")


def test_a_changed_number_and_the_results_that_it_moves(game, diff):
    game.edit(COMBAT, "base_guard: 10", "base_guard: 11")
    # 3d6 shows 11 or more in 108 of its 216 ways, 12 or more in 81, and 18 in one.
    assert diff().split("\n", 1)[1] == textwrap.dedent("""
        Lantern

        Changed
          Rule Guard (guard)
            numbers.base_guard: 10 -> 11

        Results that move
          Strike
            With Agility 2
              Target: 12 -> 13
              Odds of “Hit”: 50% (1/2) -> 37.5% (3/8)
            In the examples “A nimble foe” and “A nimble warden”
              Target: 19 -> 20
              Odds of “Hit”: 0.5% (1/216) -> 0%
        """)


def test_a_result_that_no_example_reaches_is_found_by_the_sample(game, diff):
    game.edit(STRIKE, "guard_of(agility)", "guard_of(agility) + (agility == 5)")
    report = diff()
    assert "With Agility 5\n    Target: 15 -> 16" in section(report, "Results that move")
    assert "example" not in report
    assert diff() == report


def test_a_number_is_the_nearest_to_the_default_that_shows_the_change(game, diff):
    game.edit(STRIKE, "max: 10", "max: 900")
    commit_all(game.root)
    game.edit(STRIKE, "trade.wage * 2", "trade.wage * (3 if agility > 40 else 2)")
    assert "Pay, Agility 41, Trade Scout: 20 -> 30" in diff()


def test_an_example_that_stops_being_legal(game, diff):
    game.edit(SCOUT, "wage: 10", "wage: 9")
    assert section(diff(), "Examples that stop being legal") == (
        "Hero, example “Ilse”: legal -> illegal\n"
        "  New problem: A hero needs 30 coins; you have 27.\n"
        "  Coins: 30 -> 27\n"
    )


def test_a_switched_default_reading(game, diff):
    game.edit("rulings/luck.yaml", "default: counts", "default: ignored")
    report = diff()
    assert section(report, "Changed") == "Ruling Luck (luck)\n  default: counts -> ignored\n"
    assert "Odds of “Hit”, Agility 2: 50% (1/2) -> 37.5% (3/8)" in report


def test_a_new_default_answer(game, diff):
    game.edit(STRIKE, "default: 2", "default: 3")
    assert "With nothing entered\n    Target: 12 -> 13" in section(diff(), "Results that move")


def test_a_table_is_compared_cell_by_cell(game, diff):
    game.edit(STRIKE, "  pay:", "  costs: \"[{'Trade': t, 'Wage': t.wage} for t in trades]\"\n  pay:")
    commit_all(game.root)
    game.edit(WARDEN, "wage: 12", "wage: 13")
    assert "Costs, line 2, Wage: 12 -> 13\n" in diff()


def test_fields_lists_rows_and_prose(game, diff):
    game.edit(SCOUT, "[sneaking, sword_play]", "[sneaking]")
    game.edit(SCOUT, "motto: Tread softly", "aliases: [Ranger]")
    game.edit("tables/wounds.yaml", "01-05: 3", "01-05: 4")
    game.edit(COMBAT, "may use", "must use")
    report = diff()
    assert section(report, "Changed") == textwrap.dedent("""\
        Trade Scout (scout)
          teaches: removed sword_play
          motto: removed Tread softly
          aliases: added [Ranger]
        Rule Guard (guard)
          text: ... base_guard }}. A scout may use [[sneaking]] instead. -> ... base_guard }}. A scout must use [[sneaking]] instead.
        Table Wounds (wounds)
          rows.1-5.harm: 3 -> 4
        """)  # noqa: E501
    assert section(report, "Results that move").startswith("None, in ")


def test_how_the_rules_are_written_is_no_change(game, diff):
    game.write(SCOUT, "\r\n".join(["# A note", *reversed(FILES[SCOUT].splitlines())]).encode("utf-16"))
    game.edit(STRIKE, "trade.wage * 2", '"(trade.wage*2)"')
    game.edit(STRIKE, "{type: integer, min: 0, max: 10,", "{max: +10, type: integer, label: Agility, min: 0,")
    game.edit(STRIKE, "3d6", "{roll: 3D6}")
    game.edit(COMBAT, "{{ base_guard }}.\n      A scout", "{{base_guard}}. A\n      scout")
    game.edit("tables/wounds.yaml", "96-00: 0", "96–100: {harm: 0}")
    game.rename("rulings/luck.yaml", "rulings/fights/luck.yml")
    (game.folder / WARDEN).unlink()
    inline = "entries:\n  warden: {name: Warden, wage: 12, motto: Hold the gate, urban: false}\n"
    game.edit(TRADES, "fields:", inline + "fields:")
    assert re.fullmatch(r"No changes to the rules since HEAD \([0-9a-f]{7}\)\n", diff())


@pytest.mark.parametrize("was", ["was: [warden]\n", ""])
def test_a_renamed_entry(game, diff, was):
    (game.folder / WARDEN).unlink()
    game.write("collections/trades/keeper.yaml", FILES[WARDEN] + was)
    report = diff()
    assert section(report, "Renamed").startswith("Trade Warden: warden -> keeper\n")
    assert section(report, "Added") == section(report, "Removed") == ""
    warning = section(report, "Saved characters and links at risk")
    assert warning.endswith("Give 'keeper' the line was: [warden]\n") if not was else warning == ""


def test_an_added_and_a_removed_entry(game, diff):
    (game.folder / WARDEN).unlink()
    game.write("collections/trades/smith.yaml", "name: Smith\nwage: 15\n")
    report = diff()
    assert section(report, "Added") == "Trade Smith (smith)\n  wage: 15\n"
    assert section(report, "Removed") == "Trade Warden (warden)\n"
    assert "Trade 'warden' is gone, which would orphan links to it" in report


def test_a_check_that_moves_to_a_used_calculator_keeps_its_waivers(game, diff):
    game.write(
        "calculators/wealth.yaml", "name: Wealth\ninputs:\n  coins: {type: integer, default: 30}\n" + RICH
    )
    game.write(PURSE, FILES[PURSE] + "uses:\n  means: {calculator: wealth, given: {coins: coins}}\n")
    report = diff()
    assert "Calculator Wealth" in section(report, "Added")
    assert "orphan" not in report


@pytest.mark.parametrize(
    ("name", "old", "new", "warning"),
    [
        ("rulings/luck.yaml", "ignored:", "none:", "reading 'ignored' is gone"),
        (PURSE, "id: rich", "id: wealthy", "check 'rich' is gone, which would orphan GMs' waivers"),
        (STRIKE, "  agility: {", "  agility: {type: toggle}\n  other: {", "'agility' has changed type"),
        (COMBAT, "id: guard", "id: guard\n    was: [block]", ""),
    ],
)
def test_other_ids_that_saved_things_hold(game, diff, name, old, new, warning):
    game.edit(name, old, new)
    found = section(diff(), "Saved characters and links at risk")
    assert warning in found if warning else found == ""


@pytest.mark.parametrize(("option", "orphans"), [("{label: Slow, was: [slow]}", False), ("Slow", True)])
def test_a_renamed_option(game, diff, option, orphans):
    game.edit(STRIKE, "inputs:", "inputs:\n  pace: {type: choice, options: {slow: Slow}, optional: true}")
    commit_all(game.root)
    game.edit(STRIKE, "slow: Slow", f"careful: {option}")
    assert ("option 'slow' is gone" in diff()) == orphans


def test_a_new_game_and_a_removed_one(game, diff, rulewright):
    rulewright("new", "game", "goblin-post")
    shutil.rmtree(game.folder)
    report = diff()
    assert section(report, "Added").startswith(
        "Game Goblin Post (goblin-post)\n  Abilities: Grit, Speed, Wits\n"
    )
    assert "\n  Skills: Climb, Talk\n" in section(report, "Added")
    assert "Game 'lantern' is gone, which would orphan every link" in report


def test_an_error_is_listed_once_and_not_as_a_result(game, diff):
    game.edit("formulas/guard_of.yaml", "base_guard", "base_gaurd")
    report = diff(status=1)
    assert "guard_of.yaml:3:5: unknown name 'base_gaurd'" in section(report, "Errors")
    assert "is: base_guard + agility -> base_gaurd + agility" in report
    assert section(report, "Results that move") == "Not compared, until the errors are mended.\n"
    commit_all(game.root)
    game.edit("formulas/guard_of.yaml", "base_gaurd", "base_guard")
    assert "had errors at that revision" in section(diff(), "Results that move")


def test_a_dangling_link_does_not_hold_back_the_results(game, diff):
    game.edit(COMBAT, "[[sneaking]]", "[[hiding]]")
    game.edit(SCOUT, "wage: 10", "wage: 11")
    assert "Pay, Trade Scout: 20 -> 22" in diff(status=1)


def test_a_renamed_calculator_and_input_are_followed(game, diff):
    game.write(
        STRIKE, FILES[STRIKE].replace("agility", "speed").replace("default: 2", "default: 2, was: [agility]")
    )
    game.edit(STRIKE, "rule:", "was: [strike]\nrule:")
    game.rename(STRIKE, "calculators/attack.yaml")
    game.rename("examples/strike", "examples/attack")
    report = diff()
    assert section(report, "Renamed").startswith("Calculator Strike: strike -> attack\n")
    assert "at risk" not in report
    assert section(report, "Results that move").startswith("None, in ")


def test_files_that_cannot_be_read_now_or_then(game, diff):
    game.edit(SCOUT, "wage", "\twage")
    assert "scout.yaml:4:1: a tab" in section(diff(status=1), "Not compared: its files have errors")
    commit_all(game.root)
    game.write(SCOUT, FILES[SCOUT])
    assert "a tab" in section(diff(), "Not compared: its files had errors at that revision")
    game.write("../notes.txt", "")
    assert "a stray file" in section(diff(status=1), "Errors")


def test_the_repository_is_left_as_it_was(game, diff):
    game.edit(SCOUT, "wage: 10", "wage: 11")
    git(game.root, "add", "--all")
    game.edit(SCOUT, "wage: 11", "wage: 12")
    before = git(game.root, "status", "--porcelain"), git(game.root, "diff")
    assert "wage: 10 -> 12" in diff()
    assert (git(game.root, "status", "--porcelain"), git(game.root, "diff")) == before


def test_a_project_in_a_subfolder_and_one_outside_git(game, diff, rulewright, monkeypatch):
    shutil.rmtree(game.root / ".git")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(game.root.parent.parent))
    outside = rulewright("diff", "HEAD")
    assert (outside.exit_code, "not in a git repository" in outside.stderr) == (2, True)
    start_repository(game.root.parent)
    game.edit(SCOUT, "wage: 10", "wage: 11")
    assert "wage: 10 -> 11" in diff()


@pytest.mark.parametrize("revision", ["mian", "HEAD~5", "--all", "HEAD:rules-data"])
def test_an_unknown_revision(rulewright, revision):
    done = rulewright("diff", "--", revision)
    assert (done.exit_code, done.stdout) == (2, "")
    assert f"git knows no revision '{revision}'" in done.stderr


AWKWARD = [
    "<img src=x onerror=alert(1)> </code> &amp; <!--",
    "[a](javascript:alert(1)) ![b](//example.org/b.png) https://example.org www.example.org",
    "`a` ``b`` **c** _d_ __e__ ~~f~~ \\* $x$ a_b | c",
    "# heading #",
    "- item",
    "1. item",
    "> quote",
    "---",
    "```",
]


@pytest.mark.parametrize("words", AWKWARD)
def test_markdown_keeps_a_strangers_text_as_text(game, diff, words):
    for name, old in (("game.yaml", "Lantern"), (STRIKE, "Strike"), (SCOUT, "Tread softly")):
        game.edit(name, old, f"'{words}'")
    game.edit(STRIKE, "trade.wage * 2", f"{{is: trade.wage * 3, label: '{words}'}}")
    report = diff("--format", "markdown")
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(report)
    assert set(re.findall(r"<(\w+)", html)) == {"h2", "h3", "h4", "ul", "li", "code"}
    for form in ("<h3>{}</h3>", "<code>Tread softly</code> → <code>{}</code>", "<li>{}\n<ul>\n<li>{}, Trade"):
        assert form.format(words, words) in unescape(html)
    # GitHub also makes links of bare addresses.
    assert not re.search(r"https://|www\.", report.splitlines()[2])


def test_markdown_fits_in_a_job_summary(game, diff, monkeypatch):
    monkeypatch.setattr("rulewright.diff.formats.MARKDOWN_BYTES", 1000)
    for number in range(100):
        game.write(f"gaps/gap{number}.yaml", FILES["gaps/armor.yaml"])
    report = diff("--format", "markdown")
    assert len(report.encode()) < 1300
    shown = report.count("- Gap Armor")
    assert f"- and {100 - shown} more lines" in report


def test_a_real_game(game, diff):
    dd12 = shutil.copytree(CHECKOUT / "rules-data/dd12", game.folder.with_name("dd12"))
    commit_all(game.root)
    chapter = dd12 / "chapters/statistics.yaml"
    raised = re.sub(
        r"(base_defense: .*?)(\d+)", lambda old: f"{old[1]}{int(old[2]) + 1}", chapter.read_text("utf-8")
    )
    chapter.write_text(raised, "utf-8")
    report = diff()
    moves = re.findall(r"^ +(\w+).*: (\d+) -> (\d+)$", section(report, "Results that move"), re.M)
    assert {(label, int(after) - int(before)) for label, before, after in moves} == {("Defense", 1)}
    assert "Lantern" not in report


def test_an_example_that_gives_a_choice_twice_does_not_move_by_itself(game, diff):
    game.write(
        "calculators/hire.yaml",
        "name: Hire\ninputs:\n  hands: {type: choice, from: trades, count: any}\n"
        "values:\n  heads: len(hands)\n"
        "examples:\n  - {name: Twice, given: {hands: [scout, scout]}, expect: {heads: 1}}\n",
    )
    commit_all(game.root)
    game.edit("calculators/hire.yaml", "len(hands)", "0 + len(hands)")
    report = diff()
    assert "0 + len(hands)" in report
    assert "given twice" not in report
