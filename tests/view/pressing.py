"""Using a calculator through the same requests that the browser makes."""

import json
from collections import Counter
from html.parser import HTMLParser
from itertools import count
from unittest.mock import patch

from rulecalc import bridge
from rulecalc.view import chance_edits

TYPED = ["", "0", "1", "3", "7", "-2", "x", "a.b", "<i>", "100%", "\ud83d"]


def ask(name, source, edits=(), state=None, op="view", clock=None):
    """Unless it is given a clock, chance gets twenty tries in a request, however fast the machine."""
    game, calculator = name.split("/")
    request = {"op": op, "game": game, "calculator": calculator, "root": "", "source": source}
    request |= {"readings": {}, "switched": {}, "pinned": True, "state": state or {}, "edits": edits}
    with patch.object(chance_edits, "monotonic", clock or count(step=0.01).__next__):
        return json.loads(bridge.handle(json.dumps(request)))


class Drawn(HTMLParser):
    """What a reader could see and do."""

    def __init__(self, html, typed=""):
        super().__init__()
        self.typed, self.edits, self.ids, self.tags, self.text = typed, [], Counter(), set(), ""
        self.feed(html)

    def handle_data(self, data):
        self.text += f" {data}"

    def handle_starttag(self, tag, attributes):
        has, typed = dict(attributes), self.typed
        self.tags.add(tag)
        self.ids.update([has["id"]] if "id" in has else [])
        if "data-do" in has:
            self.edits.append(json.loads(has["data-do"]))
        elif "data-fold" in has:
            self.edits.append(["open", has["data-fold"]])
        elif "data-types" in has:
            self.edits.append([has["data-types"], *filter(None, [has.get("data-for")]), typed])
        elif "data-other" in has:
            self.edits.append(["pick", has["data-other"], f"other:{typed}"])
        elif has.get("type") == "checkbox" and "value" in has:
            self.edits.append(
                ["drop" if "checked" in has else "pick", has.get("data-for", has["name"]), has["value"]]
            )
        elif "name" in has and "data-reading" not in has:
            answer = {"radio": has.get("value"), "checkbox": str("checked" not in has)}
            self.edits.append(["set", has.get("data-for", has["name"]), answer.get(has.get("type"), typed)])


def any_edit(drawn, chance):
    """By kind first, so that a hundred options do not crowd out one button."""
    kind = chance.choice(sorted({edit[0] for edit in drawn.edits}))
    return chance.choice([edit for edit in drawn.edits if edit[0] == kind])
