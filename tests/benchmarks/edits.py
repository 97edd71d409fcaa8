"""From a key or a tap to the new result in the page."""

import json
import statistics
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from bestiary import armory
from browsing import wait_until
from hosting import Host
from projects import build_site, write_project

from benchmarks.bench import RELEASED, open_live, using
from benchmarks.figures import Figure, interleaved, ratio
from benchmarks.startup import HAS_SNAPSHOT
from rulecalc import load_game
from rulecalc.results.examples import run_example

CORE = [
    "stars/attributes",
    "stars/check",
    "dd12/point-buy",
    "dd12/derived",
    "dd12/check",
    "star-frontiers/abilities",
    "star-frontiers/piloting",
    "star-frontiers/to-hit",
    "star-frontiers/hotshotting",
]
BUILDER, TRACKER = "dd12/character", "stars/combat"
KEYSTROKES, TURNS = 16, 10
NUMBER_FIELD = "input[role=spinbutton]:visible"
# Times each gesture from its event to the first new figure and to the whole update, each with its layout.
RECORD = """
    window.samples = [];
    let start, first;
    for (const gesture of ["keydown", "click"])
        addEventListener(gesture, (event) => { start = event.trueTime ?? event.timeStamp; }, true);
    const elapsed = () => document.body.getBoundingClientRect() && performance.now() - start;
    addEventListener("rulewright:ahead", () => { first = elapsed(); });
    addEventListener("rulewright:updated", () => {
        if (!start) return;
        const whole = elapsed();
        samples.push({ first: first ?? whole, whole, parts });
        start = first = undefined;
    });
    let parts = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
        parts = [];
        post.call(this, question);
    };
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => parts.push(data.ahead ?? data.answer ?? ""));
        }
    };
"""
SHOP = """
    name: Shop
    inputs:
      count: {type: integer, min: 0, max: 99, default: 2}
      blade: {from: blades, default: blade_3}
    values:
      cost: count * blade.price
"""


def address_of(name):
    return name.replace("/", "/calculators/") + "/"


def settled(page, url):
    """Open, with the work that follows a first start out of the way."""
    page.goto("about:blank")
    open_live(page, url)
    wait_until(page, lambda: page.evaluate(HAS_SNAPSHOT))
    page.wait_for_timeout(800)
    return page


def timed(page, gesture):
    page.wait_for_timeout(60)
    page.evaluate("samples.length = 0")
    gesture()
    return page.wait_for_function("samples[0]", polling=60).json_value()


def median_of(samples, key="whole"):
    return statistics.median(sample[key] for sample in samples)


def type_in(pages, keystrokes):
    """Steps each number in turn up and back down. For each key, it gives a sample from each page."""
    fields = [page.locator(f"[data-calculator] {NUMBER_FIELD}").all() for page in pages]

    def step(boxes, number):
        box = boxes[number // 2 % len(boxes)]
        box.focus()
        return timed(box.page, lambda: box.page.keyboard.press("ArrowDown" if number % 2 else "ArrowUp"))

    return [[step(boxes, number) for boxes in fields] for number in range(keystrokes)]


def recording(browser):
    browser.add_init_script(RECORD)
    return browser.pages[0]


def level_20(bench):
    """The address of the last release's level-20 character, which every later release opens."""
    game_id, calculator_id = BUILDER.split("/")
    game = load_game(json.loads((bench.released_site / "api" / f"{game_id}.json").read_bytes()))
    calculator = game.calculator(calculator_id)
    example = next(example for example in calculator.examples if "level 20" in example.name)
    return f"{address_of(BUILDER)}#{run_example(game, calculator, example).fragment}"


def against_release(bench):
    character = level_20(bench)

    def visit():
        """Both are open at once and take turns by the key, since the machine's speed drifts by the second."""
        with ExitStack() as running:
            urls = [running.enter_context(Host(it)).url for it in (bench.site, bench.released_site)]
            pages = [recording(running.enter_context(bench.browser())) for _ in urls]

            def opened(address):
                return [settled(page, url + address) for page, url in zip(pages, urls, strict=True)]

            core = [both for name in CORE for both in type_in(opened(address_of(name)), KEYSTROKES)]
            for page in opened(character):
                if page.locator(".rw-play").count():
                    timed(page, page.get_by_role("button", name="Edit", exact=True).first.click)
            scores, renames = type_in(pages, 3 * KEYSTROKES), []
            for page in pages:
                page.locator("[data-types=rename]").focus()
                renames.append(timed(page, lambda page=page: page.keyboard.press("x")))
        return core, scores, [renames]

    visits = [visit() for _ in range(bench.rounds(3))]

    def figures(side):
        core, scores, renames = ([both[side] for it in visits for both in it[kind]] for kind in range(3))
        return {
            "first": median_of(scores, "first"),
            "whole": median_of(scores),
            "core": statistics.quantiles([it["whole"] for it in core], n=20)[-1],
            "rename": max(len("".join(it["parts"]).encode()) for it in renames) / 1000,
        }

    rows = {
        "first": ("An ability score at level 20: key to the first new figure", 0.4),
        "whole": ("The same, to the whole page", 0.7),
        "core": ("One edit of a core calculator, 95th percentile", 0.75),
    }
    ours, released = figures(0), figures(1)
    size = f"**{ours['rename']:.2f} kB** ({released['rename']:.1f} kB at {RELEASED})"
    return [
        *(
            ratio(f"{what}, against commit {RELEASED}", ours[key], released[key], limit, "ms")
            for key, (what, limit) in rows.items()
        ),
        Figure("The reply to a rename at level 20", size, "at most 2 kB", ours["rename"] <= 2),
    ]


def fight_file(bench, size, lines):
    """As the last release saved it, so that both releases play the same fight."""
    rules = bench.released_site / "api" / f"{TRACKER.partition('/')[0]}.json"
    command = [sys.executable, Path(__file__).with_name("long_fight.py"), rules, str(size), str(lines)]
    document = subprocess.check_output(command, env=using(bench.released))
    return {"name": "fight.json", "mimeType": "application/json", "buffer": document}


def fight(bench):
    def play(site, file):
        with Host(site) as host, bench.browser() as browser:
            page = settled(recording(browser), host.url + address_of(TRACKER))
            page.locator(".rw-library [type=file]").set_input_files(file)
            target = page.locator(".rw-place:not(.rw-up) .rw-who").first
            buttons = [page.get_by_role("button", name=name, exact=True).last for name in ("Roll", "Apply")]
            onward = page.locator(".rw-dock").get_by_role("button", name="Next").last
            target.wait_for()
            turns = [
                [timed(page, button.click)["whole"] for button in (target, *buttons, onward)]
                for _ in range(TURNS)
            ]
        return {"ms": statistics.median(map(statistics.mean, turns))}

    long, short = fight_file(bench, 30, 500), fight_file(bench, 4, 0)
    found = interleaved(
        bench.rounds(3),
        long=lambda: play(bench.site, long),
        released=lambda: play(bench.released_site, long),
        short=lambda: play(bench.site, short),
    )
    what, ours = "One action in a fight of 30 with 500 lines of log", found["long"]["ms"]
    return [
        ratio(f"{what}, against commit {RELEASED}", ours, found["released"]["ms"], 0.6, "ms"),
        ratio("The same, against a fight of 4 with none", ours, found["short"]["ms"], 2, "ms"),
    ]


def options(bench):
    def edit_beside(count):
        project = write_project(bench.new_folder(), armory(count) | {"forge/calculators/shop.yaml": SHOP})
        site = build_site(project, project / "site")

        def visit():
            with Host(site) as host, bench.browser() as browser:
                page = settled(recording(browser), host.url + address_of("forge/shop"))
                return {"ms": median_of(it for [it] in type_in([page], 2 * KEYSTROKES))}

        return visit

    found = interleaved(bench.rounds(3), many=edit_beside(1000), few=edit_beside(10))
    what = "One edit beside a choice of 1,000 options, against 10"
    return [ratio(what, found["many"]["ms"], found["few"]["ms"], 1.5, "ms")]
