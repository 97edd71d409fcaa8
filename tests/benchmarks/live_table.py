"""A live table: how soon players see the GM's tap, what that sends, and how many tables a broker carries."""

import json
import re
import resource
import statistics
import subprocess
from pathlib import Path

from brokers import Embedded, Mosquitto, scripts_for_node
from playwright.sync_api import expect

from benchmarks.edits import settled
from benchmarks.figures import Figure, ratio

SEATS, FIGHTERS, TABLES = 6, 10, 200
MOST_BYTES = 4000
# Each page notes the time of day once it has changed and been laid out. Both are on this machine's clock.
RECORD = """
    const now = () => (document.body.getBoundingClientRect(), performance.timeOrigin + performance.now());
    addEventListener("click", (tap) => {
        window.tappedAt = performance.timeOrigin + (tap.trueTime ?? tap.timeStamp);
    }, true);
    addEventListener("rulewright:updated", () => { window.updatedAt ??= now(); });
    new MutationObserver((changes) => {
        if (changes.some(({ target }) => target.closest?.(".rw-live-player"))) window.seenAt ??= now();
    }).observe(document, { subtree: true, childList: true });
"""
STORE = """([id, document]) =>
    localStorage[`rulewright:${location.pathname}:saved:${id}`] = JSON.stringify({ format: 1, document })"""


def a_fight(bench):
    """Stars' tracker. One seat is a browser, and five are the same scripts under Node, which draw nothing."""
    scripts = scripts_for_node(bench.new_folder())
    with bench.host() as host, Embedded(None) as broker, bench.browser() as one, bench.browser() as other:
        for browser in (one, other):
            browser.add_init_script(RECORD)
        gm, player, received = one.pages[0], other.pages[0], []
        player.on("websocket", lambda it: it.on("framereceived", lambda frame: received.append(len(frame))))
        invitation = _start(gm, host.url, broker.url)
        command = ["node", scripts / "crowd.mjs", broker.url, "seats", str(SEATS - 1), invitation]
        with subprocess.Popen(command, stdin=subprocess.PIPE):
            _seat_everyone(gm, player, invitation)
            samples = [_tap(gm, player, received, turn) for turn in range(bench.rounds(4) * FIGHTERS)]
    own, theirs, sizes = zip(*samples, strict=True)
    what = f"From the GM's tap to a player's screen, with {SEATS} seats, against the GM's own"
    sent = f"**{max(sizes) / 1000:.1f} kB** at most; {statistics.median(sizes) / 1000:.1f} kB as a rule"
    return [
        ratio(what, statistics.median(theirs), statistics.median(own), 1.5, "ms"),
        Figure(
            f"Sent to a seat for an action in a fight of {FIGHTERS}",
            sent,
            "at most 4 kB",
            max(sizes) <= MOST_BYTES,
        ),
    ]


def _start(gm, site_url, relay):
    side = ["Players"] * SEATS + ["Opponents"] * (FIGHTERS - SEATS)
    rows = [
        {"name": f"Fighter number {at}", "side": it, "end": 30, "#": f"row{at:03}"}
        for at, it in enumerate(side)
    ]
    gm.goto(site_url)
    gm.evaluate(
        STORE,
        ["ten", {"format": 1, "game": "stars", "calculator": "combat", "answers": {"combatants": rows}}],
    )
    settled(gm, f"{site_url}stars/calculators/combat/#combat.saved=ten")
    gm.get_by_role("button", name="Start a table").click()
    gm.get_by_label("Relay", exact=True).fill(relay)
    gm.get_by_role("button", name="Start", exact=True).click()
    return gm.get_by_label("Invitation").input_value()


def _seat_everyone(gm, player, invitation):
    player.goto(invitation)
    player.get_by_label("Your name").fill("Watcher")
    player.get_by_role("button", name="Join").click()
    for seated in range(1, SEATS + 1):
        gm.get_by_role("button", name="Admit").first.click()
        expect(gm.locator(".rw-live-heading")).to_contain_text(f"{seated} of {seated} here")
    gm.get_by_text("What players know").click()
    for at, name in enumerate(["Watcher", *(f"Seat {at}" for at in range(SEATS - 1))]):
        gm.get_by_label(f"Who plays Fighter number {at}").select_option(label=name)
        gm.wait_for_timeout(300)
    gm.locator(".rw-live-heading").click()
    gm.get_by_role("button", name="Roll initiative").click()


def _tap(gm, player, received, turn):
    """Passes the turn, or every other time deals a point of damage."""
    button = gm.get_by_role("button", name=re.compile("Next (turn|round)"))
    if turn % 2:
        gm.locator(".rw-place", has_text=f"Fighter number {turn // 2 % SEATS}").click()
        gm.locator(".rw-dock").get_by_role("button", name="Damage", exact=True).click()
        gm.locator('[name="~.damage"]').fill("1")
        button = gm.get_by_role("button", name="Apply")
    gm.wait_for_timeout(500)
    received.clear()
    for page in (gm, player):
        page.evaluate("window.updatedAt = window.seenAt = undefined")
    button.click()
    gm.wait_for_timeout(400)
    seen = player.wait_for_function("seenAt").json_value()
    tapped, updated = gm.evaluate("[tappedAt, updatedAt]")
    return updated - tapped, seen - tapped, sum(received)


def a_crowd(bench):
    """Every device is the site's own scripts, all in one Node process, for about a minute of play."""
    folder = bench.new_folder()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with Mosquitto(folder) as broker:
        command = ["node", scripts_for_node(folder) / "crowd.mjs", broker.url, "tables", str(TABLES)]
        found = json.loads(subprocess.check_output(command, timeout=400))
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{broker.process.pid}/status").read_text())[1]
    measured = (
        f"**{found['whole']} of {TABLES}** whole after {found['commands']:,} commands; 95% reached all "
        f"in {found['slow']:.0f} ms; Mosquitto took {int(peak) / 1000:.0f} MB"
    )
    return [
        Figure(f"{TABLES} tables of six on one Mosquitto", measured, "nothing lost", found["whole"] == TABLES)
    ]
