"""Finish for me, against one edit of the same builder, and the trials that `check` makes."""

import statistics
import subprocess
import sys

from hosting import Host
from projects import CHECKOUT

from benchmarks.edits import KEYSTROKES, address_of, median_of, recording, settled, timed, type_in
from benchmarks.figures import interleaved, ratio
from rulecalc.results.documents import Document

# Each builder's answers, a step that has numbers to edit, and how many edits finishing it may cost.
BUILDERS = {
    "A starting Stars character": ("stars", {}, "Attributes", 20),
    "A starting DD12 character": ("dd12", {}, "Abilities", 20),
    "A starting Star Frontiers character": ("star-frontiers", {}, "Shifts", 20),
    "A DD12 character of level 20": ("dd12", {"level": 20}, "Abilities", 100),
}
TAPS = 5
# Long work is drawn several times, and only the last drawing ends it.
UNTIL_DONE = """
    () => { window.finishing = new Promise((resolve) => {
        let start;
        const begin = (event) => { start = event.trueTime ?? event.timeStamp; };
        addEventListener("click", begin, { capture: true, once: true });
        addEventListener("rulewright:updated", function done() {
            if (document.querySelector("[data-goes-on]")) return;
            removeEventListener("rulewright:updated", done);
            resolve(document.body.getBoundingClientRect() && performance.now() - start);
        });
    }); }
"""
TIMED_CHECK = """
import time
from rulewright.cli import check, main
trials, spent = check._with_trials, []
def timed(project):
    start = time.process_time()
    project = trials(project)
    spent.append(time.process_time() - start)
    return project
check._with_trials = timed
main(["check"], standalone_mode=False)
print(spent[0], time.process_time())
"""


def measure(bench):
    def visit(game, answers, step):
        link = Document(game, "character", answers, {}).fragment()
        with Host(bench.site) as host, bench.browser() as browser:
            page = settled(recording(browser), f"{host.url}{address_of(f'{game}/character')}#{link}")
            timed(page, page.locator(".rw-step", has_text=step).click)
            times = []
            for tap in range(TAPS):
                if tap:
                    timed(page, page.get_by_role("button", name="Undo", exact=True).first.click)
                page.wait_for_timeout(400)
                page.evaluate(UNTIL_DONE)
                page.get_by_role("button", name="Finish for me").click()
                times.append(page.evaluate("finishing"))
                page.wait_for_timeout(400)
            return {
                "finish": statistics.median(times),
                "edit": median_of(it for [it] in type_in([page], KEYSTROKES)),
            }

    figures = []
    for what, (*builder, limit) in BUILDERS.items():
        found = interleaved(bench.rounds(3), it=lambda builder=builder: visit(*builder))["it"]
        figures.append(
            ratio(f"{what} by chance, against one edit of it", found["finish"], found["edit"], limit, "ms")
        )
    return [*figures, _trials(bench)]


def _trials(bench):
    def once():
        printed = subprocess.check_output([sys.executable, "-c", TIMED_CHECK], cwd=CHECKOUT, text=True)
        trials, whole = map(float, printed.splitlines()[-1].split())
        return {"trials": trials, "rest": whole - trials}

    found = interleaved(bench.rounds(5), check=once)["check"]
    return ratio(
        "The trials of `check`, against the rest of that command", found["trials"], found["rest"], 0.2
    )
