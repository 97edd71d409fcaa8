"""A small invented game with every kind of file, for tests that spoil one thing in it."""

from rulewright.loading import load_project

FILES = {
    "game.yaml": """\
format: 1
name: Lantern
order:
  chapters: [combat]
  collections: [trades, skills]
""",
    "chapters/combat.yaml": """\
name: Combat
rules:
  - id: guard
    name: Guard
    numbers:
      base_guard: 10
    text: |
      Your guard is {{ base_guard }}.
      A scout may use [[sneaking]] instead.
  - id: striking
    name: Striking
    summary: Roll to beat the [[guard]].
""",
    "collections/skills.yaml": """\
name: Skills
singular: Skill
entries:
  sneaking:
    name: Sneaking
  sword_play:
    name: Sword Play
    aliases:
      - Fencing
      - Duelling
""",
    "collections/trades.yaml": """\
name: Trades
fields:
  teaches: {type: list, of: skills}
  requires: {type: points, of: skills}
  wage: {type: integer, required: true}
  load: {type: number}
  motto: {type: text}
  urban: {type: toggle}
""",
    "collections/trades/scout.yaml": """\
name: Scout
teaches: [sneaking, sword_play]
requires: {sneaking: 1}
wage: 10
load: 1.5
motto: Tread softly
urban: false
""",
    "collections/trades/warden.yaml": """\
name: Warden
wage: 12
motto: Hold the gate
""",
    "tables/wounds.yaml": """\
name: Wounds
key: {label: Roll}
columns:
  harm: {type: integer}
rows:
  01-05: 3
  06-95: 1
  96-00: 0
""",
    "formulas/guard_of.yaml": """\
name: Guard score
params: {agility: Agility}
is: base_guard + agility
""",
    "calculators/strike.yaml": """\
name: Strike
rule: striking
inputs:
  agility: {type: integer, min: 0, max: 10, default: 2}
  trade: {type: choice, from: trades, default: scout}
values:
  target: guard_of(agility)
  pay: trade.wage * 2
  harm: wounds[50].harm
  bonus:
    sum:
      - {label: Luck, is: 1, when: rulings.luck == 'counts'}
rolls:
  attack:
    dice:
      thrown: 3d6
    outcomes:
      hit: thrown + bonus >= target
examples:
  - name: A nimble foe
    given: {agility: 9}
    expect: {target: 19, hit: 1/216}
""",
    "examples/strike/more.yaml": """\
- name: A nimble warden
  based_on: A nimble foe
  given: {trade: warden}
  expect: {pay: 24}
""",
    "calculators/hero.yaml": """\
name: Hero
saves: hero
steps: [calling, purse]
""",
    "calculators/hero/calling.yaml": """\
name: Calling
inputs:
  trade: {type: choice, from: trades, default: scout}
""",
    "calculators/hero/purse.yaml": """\
name: Purse
values:
  coins: trade.wage * 3
""",
    "kits/flag.yaml": """\
name: Flag
""",
    "rulings/luck.yaml": """\
name: Luck
beside: [striking]
book: Luck is named but not explained.
ruling: It adds one.
why: The example does so.
default: counts
readings:
  counts: Luck adds one
  ignored: Luck does nothing
""",
    "gaps/armor.yaml": """\
name: Armor
beside: [guard]
text: The book has no armor.
""",
}


class Lantern:
    def __init__(self, root):
        self.root = root
        self.folder = root / "rules-data" / "lantern"
        for name, text in FILES.items():
            self.write(name, text)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new, 1))

    def rename(self, name, new_name):
        (self.folder / new_name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).rename(self.folder / new_name)

    def messages(self):
        return load_project(self.root).messages

    def warnings(self):
        project = load_project(self.root)
        assert not project.messages, "\n".join(map(str, project.messages))
        return project.warnings

    def only_message(self):
        messages = self.messages()
        assert len(messages) == 1, "\n".join(map(str, messages)) or "nothing was reported"
        return messages[0]

    def data(self):
        project = load_project(self.root)
        assert not project.messages, "\n".join(map(str, project.messages))
        return project.games["lantern"].data


def spoil(game, name, old, new):
    """The one message that an edit gives. A `§` in `new` marks where it must point."""
    text = FILES[name]
    assert old in text
    before = text.replace(old, new, 1).partition("§")[0].split("\n")
    game.edit(name, old, new.replace("§", ""))
    message = game.only_message()
    assert str(message.place) == f"rules-data/lantern/{name}:{len(before)}:{len(before[-1]) + 1}", str(
        message
    )
    return message
