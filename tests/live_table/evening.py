"""A GM and players in separate browser profiles, on a site that is served over plain HTTP as at home."""

import json
import subprocess

from brokers import free_port
from browsing import launch_options, watched
from engine.invented import WORLD
from forms import COUNT_QUESTIONS, settle
from kits.kit_game import FILES, changed
from playwright.sync_api import expect
from projects import RULEWRIGHT, build_site, write_project

HOST = "table.test"
PHONE = {"width": 360, "height": 740}
SHEET_ROLL = """
        actions:
          test_grit:
            rolls: {test: {dice: {die: d6}, values: {total: die + scores.grit + base_wage}, chart: total}}
        inputs:"""
RULES = WORLD | FILES | changed("calculators/hero.yaml", "\n        inputs:", SHEET_ROLL)
RULES |= changed(
    "calculators/fight.yaml", "{speed: scores.speed}", "{speed: scores.speed, armor: 1, weapon: 3}"
)
# Tells the test of all that a device decrypts, and while `isRough` drops, repeats and delays what it sends.
TAP = """
    addEventListener("DOMContentLoaded", async () => {
        if (location.protocol !== "http:") return;
        const folder = `${location.origin}/assets/rulewright/live-table/`;
        const modules = ["boxes.js", "relay.js"].map((name) => import(folder + name));
        const [{ Lane }, { Relay }] = await Promise.all(modules);
        const [open, send] = [Lane.prototype.open, Relay.prototype.send];
        Lane.prototype.open = function (box) {
            const message = open.call(this, box);
            received(JSON.stringify(message ?? null));
            return message;
        };
        let count = 0;
        Relay.prototype.send = function (...message) {
            if (!localStorage.isRough) return send.apply(this, message);
            for (const delay of [[], [300, 0], [150], [0, 0, 600]][count++ % 4])
                setTimeout(() => send.apply(this, message), delay);
        };
    });
"""


def build(folder):
    rules = {f"harbor/{path}": text for path, text in RULES.items()}
    return build_site(write_project(folder / "project", rules), folder / "site")


class HomeServer:
    """`rulewright serve --table`."""

    def __init__(self, site):
        self.port, self.relay_port = free_port(), free_port()
        self.url, self.site = f"http://{HOST}:{self.port}/", site

    def __enter__(self):
        ports = ["--port", str(self.port), "--relay-port", str(self.relay_port)]
        command = [RULEWRIGHT, "serve", "--table", "--site-dir", self.site, *ports]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert any("Serving on" in line for line in self._process.stdout)
        return self

    def __exit__(self, *_):
        with self._process:
            self._process.terminate()

    def restart(self):
        self.__exit__()
        self.__enter__()


def launch(playwright):
    """In this Chromium the made-up host is loopback, and yet is not trusted as loopback is."""
    options = launch_options()
    more = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    return playwright.chromium.launch(**options | {"args": options["args"] + more})


def hero(name, grit):
    scores = {"grit": grit, "speed": 6, "wits": 6 - grit}
    return {"format": 1, "game": "harbor", "calculator": "hero", "name": name, "answers": {"scores": scores}}


class Device:
    def __init__(self, browser, site_url, closing, is_tapped=True):
        self.url, self.received, self.carried = site_url, [], []
        context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
        self.context = closing.enter_context(watched(context, host=HOST))
        context.add_init_script(COUNT_QUESTIONS)
        context.expose_function("received", lambda text: self.received.append(text))
        context.on("page", lambda page: page.on("websocket", self._overhear))
        self.page = context.new_page()
        if is_tapped:
            self.tap()

    def tap(self):
        self.context.add_init_script(TAP)

    def _overhear(self, socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: self.carried.append(frame))

    @property
    def panel(self):
        return self.page.get_by_role("region", name="Table", exact=True)

    def store(self, key, /, **fields):
        if not self.page.url.startswith(self.url):
            self.page.goto(f"{self.url}assets/rulewright/notices.txt")
        text = json.dumps({"format": 1, "updated": 1, **fields})
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulewright:/:{key}", text])

    def stored(self, key):
        return json.loads(
            self.page.evaluate("key => localStorage.getItem(key)", f"rulewright:/:{key}") or "null"
        )

    def press(self, name):
        """By the keyboard, and by the name that a screen reader gets."""
        self.page.get_by_role("button", name=name, exact=True).and_(
            self.page.locator(":enabled")
        ).first.press("Enter")

    def attack(self, target):
        self.press(f"Attack: {target}")
        self.panel.get_by_role("button", name="Roll", exact=True).click()

    def unfold(self, *titles):
        for summary in [self.panel.locator("summary").first, *(self.panel.get_by_text(it) for it in titles)]:
            if not summary.evaluate("it => it.parentElement.open"):
                summary.click()

    def follow(self, link):
        """As a link within the site is followed, which spares Python a start."""
        script = "async ([module, link]) => (await import(module)).visit(link)"
        self.page.evaluate(script, [f"{self.url}assets/rulewright/navigation.js", link])

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")

    def reload(self):
        self.page.reload()
        settle(self.page)

    def sees(self, text):
        expect(self.panel).to_contain_text(text)
