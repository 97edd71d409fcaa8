"""An invented game with every type of field, and its editor driven as the page drives it."""

import base64
import json
import tempfile
from html.parser import HTMLParser
from pathlib import Path

from markupsafe import Markup
from projects import write_project

from rulecalc import bridge
from rulewright.house_editor import bridge as editor
from rulewright.loading import load_project

FILES = {
    "game.yaml": "format: 1\nname: Marsh\nsummary: A day pays {{ base_wage }}.\nscreen: [finds, wages]\n",
    "chapters/work.yaml": """
        name: Work
        rules:
          - id: wages
            name: Wages
            numbers: {base_wage: 10, crew: 2}
            text: |
              Everyone is paid {{ base_wage * 2 }}. A [[diver]] gets more.

              ![[finds]]
    """,
    "collections/skills.yaml": """
        name: Skills
        singular: Skill
        entries: {swim: {name: Swimming}, climb: {name: Climbing}, sing: {name: Singing}}
    """,
    "collections/trades.yaml": """
        name: Trades
        singular: Trade
        pages: true
        fields:
          wage: {type: integer, required: true}
          load: {type: number, default: 1}
          hit: {type: dice}
          urban: {type: toggle}
          motto: {type: text}
          lore: {type: prose}
          best: {type: entry, of: skills}
          teaches: {type: list, of: skills}
          tags: {type: list}
          grants: {type: points, of: skills}
          loot: {type: table}
          bonus: {type: formula, default: this.wage * 2}
          tools: {type: records, fields: {tool: {type: text}, cost: {type: integer, default: 1}}}
        entries:
          diver:
            name: Diver
            summary: |
              Goes down,
              and comes up.
            wage: 4
            load: 1/8
            hit: 1d6+1
            urban: true
            motto: Deep
            lore: Paid {{ this.wage }}.
            best: swim
            teaches: [swim, climb, swim]
            tags: [wet, cold]
            grants: {swim: 2}
            loot: finds
            tools: [{tool: Knife, cost: 1}, {tool: Rope, cost: 3}]
          broker: {name: Broker, wage: 7}
    """,
    "tables/finds.yaml": """
        name: Finds
        roll: 1d2
        columns: {find: {type: text}, worth: {type: integer}}
        rows:
          1-2: {find: Boot, worth: 1}
          3+: {find: Pearl, worth: 9}
    """,
    "rulings/tips.yaml": """
        name: Tips
        book: Unclear.
        ruling: The worker keeps a tip.
        why: It is usual.
        beside: [wages]
        readings: {shared: The crew shares it, kept: The worker keeps it}
        default: kept
    """,
    "calculators/pay.yaml": """
        name: Pay
        saves: contract
        inputs:
          trade: {type: choice, from: trades, default: diver}
          years: {type: integer, default: 1}
        values:
          pay: base_wage + trade.wage + finds[years].worth + (2 if rulings.tips == 'kept' else 0)
          share: pay / crew
          burden: trade.load * trade.bonus + len(trade.teaches) + trade.grants.swim + trade.urban
        examples:
          - {name: A diver, expect: {pay: 17}}
    """,
}


def load(files):
    with tempfile.TemporaryDirectory() as folder:
        project = load_project(write_project(Path(folder), files))
    assert not project.messages, "\n".join(map(str, project.messages))
    return project.games


def rules(*replaced):
    """The game's files, with each pair of texts swapped."""
    files = {f"marsh/{path}": text for path, text in FILES.items()}
    for old, new in replaced:
        assert old in "".join(files.values())
        files = {path: text.replace(old, new) for path, text in files.items()}
    return files


def deploy(*replaced):
    bridge.load(json.dumps(load(rules(*replaced))["marsh"].data))


def house(changes, name="Ours"):
    return {"format": 1, "id": "ours", "game": "marsh", "name": name, "changes": changes}


def ask(op, changes=None, **request):
    return json.loads(
        editor.handle(json.dumps({"op": op, "game": "marsh", "house_rules": house(changes or {}), **request}))
    )


def calculated(changes, **answers):
    request = {"op": "calculate", "game": "marsh", "calculator": "pay", "answers": answers}
    return json.loads(bridge.handle(json.dumps(request | {"house_rules": house(changes)})))


def made_files(changes, readings=None):
    """With no `changes`, no set is in force."""
    files, start = {}, 0
    while start is not None:
        rules = {"house_rules": changes and house(changes), "readings": readings or {}}
        reply = ask("files", pictures={}, start=start, **rules)
        files, start = files | reply["files"], reply["next"]
    return files


def offered(source, sets=(), readings=None, **request):
    """The first of the reader's `sets` is in force."""
    mine = {"house_rules": next(iter(sets), None), "sets": sets, "readings": readings or {}}
    return ask("offer", source=source, **mine, **request)


def as_file(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return {"file": base64.b64encode(content).decode()}


def words(html):
    return Markup(html.replace("<", " <")).striptags()


class _Form(HTMLParser):
    """What a browser would send, untouched."""

    def __init__(self, html):
        super().__init__()
        self.values, self._name, self._in_box = [], "", False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self._name, self._in_box = given.get("name", self._name), tag == "textarea"
        is_ticked = given.get("type") not in ("checkbox", "radio") or "checked" in given
        if (tag == "input" and "name" in given and is_ticked) or "selected" in given:
            self.values.append([self._name, given.get("value", "on" if "checked" in given else "")])

    def handle_data(self, data):
        if self._in_box:
            self.values.append([self._name, data])

    def handle_endtag(self, tag):
        self._in_box = False


def submit(target, typed, changes=None, action="save"):
    """Opens a form, types over some of its controls, and sends it."""
    shown = _Form(ask("screen", changes, target=target)["html"]).values
    lists = {name: it if isinstance(it, list) else [it] for name, it in typed.items()}
    values = [pair for pair in shown if pair[0] not in typed]
    values += [[name, text] for name, texts in lists.items() for text in texts]
    return ask("preview", changes, target=target, action=action, values=values)
