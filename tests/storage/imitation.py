"""A browser with no pages: the site's session and storage scripts under Node, answered by the real engine."""

import contextlib
import json
import subprocess
from pathlib import Path

from rulecalc import bridge

GAME = {
    "id": "game",
    "format": 1,
    "name": "Game",
    **{kind: {} for kind in ("chapters", "collections", "tables", "formulas", "gaps")},
    "rulings": {
        "luck": {
            "name": "Luck",
            "book": "Unclear.",
            "ruling": "It counts.",
            "why": "It must.",
            "readings": {"counts": "It counts", "ignored": "It is ignored"},
            "default": "counts",
        }
    },
    "calculators": {
        "hero": {
            "name": "Hero",
            "saves": "hero",
            "inputs": {
                "might": {"type": "integer", "default": "0"},
                "notes": {"type": "text"},
                "packs": {"type": "rows", "inputs": {"load": {"type": "integer", "default": "0"}}},
            },
        }
    },
}


class Browser:
    def __init__(self, node):
        self.node = node

    def send(self, **message):
        print(json.dumps(message), file=self.node.stdin, flush=True)
        reply = json.loads(self.node.stdout.readline())
        assert "error" not in reply, reply["error"]
        return reply

    def wipe(self):
        self.send()


@contextlib.contextmanager
def imitation_browser():
    bridge.load(json.dumps(GAME))
    command = ["node", "--no-warnings", "--experimental-vm-modules", Path(__file__).with_name("tabs.mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield Browser(node)


class Tab:
    """It hears of other tabs' changes only when it is told to, as if the browser had frozen it."""

    def __init__(self, browser, name, site="/one/"):
        self.browser, self.name, self.site = browser, name, site
        self.questions = []

    def begin(self, script, *arguments, reload=False):
        """Runs a script, in which `$` is the arguments, and leaves Python's questions unanswered."""
        script = f"var $ = {json.dumps(arguments)}; {script}"
        reply = self.browser.send(name=self.name, site=self.site, script=script, reload=reload)
        self.questions = [*([] if reload else self.questions), *reply["questions"]]
        return reply.get("value")

    def finish(self):
        while self.questions:
            question = self.questions.pop(0)
            self.begin("answer($[0])", {"id": question["id"], "answer": bridge.handle(question["request"])})

    def run(self, script, *arguments, reload=False):
        value = self.begin(script, *arguments, reload=reload)
        self.finish()
        return value

    def visit(self, fragment=""):
        """Comes to the builder from elsewhere in the site, or from a bookmark."""
        self.run("history.state = null; location.hash = $[0]; mount()", fragment)
        return self

    def reload(self):
        self.run("mount()", reload=True)

    def edit(self, *edit, gesture=None):
        self.run("session.edit($[0], $[1])", edit, gesture)

    def do(self, kind, **details):
        self.run("session.add($[0])", {"kind": kind, **details})

    def hear(self):
        self.run("dispatchEvent(new Event('storage'))")

    @property
    def id(self):
        return self.begin("session.subject.id")

    @property
    def shown(self):
        return self.begin("session.subject.source.document")

    @property
    def stored(self):
        return {saved["id"]: saved["document"] for saved in self.begin("listSaved().saved")}

    @property
    def names(self):
        return sorted(document.get("name", "") for document in self.stored.values())
