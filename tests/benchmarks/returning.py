"""Coming back to a saved character or fight: how soon its last figures are on the screen."""

import statistics

from benchmarks.edits import TRACKER, address_of, fight_file, level_20, settled
from benchmarks.figures import ratio

VISITS = 7
# A frame has been painted by the time that a task queued in it runs.
WATCH = """
    new MutationObserver(() => {
        window.putAt ??= performance.now();
        requestAnimationFrame(() => setTimeout(() => { window.shownAt ??= performance.now(); }));
    }).observe(document, { subtree: true, attributeFilter: ["data-last-figures"] });
    requestAnimationFrame(() => { window.isInFirstFrame = "putAt" in window; });
"""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
SHOWN = f"window.shownAt && {PAINTED} && (isInFirstFrame ? {PAINTED} : Math.max(shownAt, {PAINTED}))"


def measure(bench):
    chapter = sorted(bench.site.glob("dd12/rules/*/index.html"))[0].parent.relative_to(bench.site).as_posix()
    with bench.host() as host, bench.browser() as browser:
        browser.add_init_script(WATCH)
        page, saved = browser.pages[0], {}

        def note(what):
            page.wait_for_function("location.hash.includes('.saved=')")
            page.wait_for_timeout(1500)
            saved[what] = page.url

        settled(page, host.url + level_20(bench)).get_by_role("button", name="Save a copy").click()
        note("a level-20 character")
        chooser = settled(page, host.url + address_of(TRACKER)).locator(".rw-library [type=file]")
        chooser.set_input_files(fight_file(bench, 30, 60))
        note("a fight of 30")

        def visit(url, moment):
            page.goto("about:blank")
            page.wait_for_timeout(300)
            page.goto(url, wait_until="commit")
            return page.wait_for_function(moment, polling=200).json_value()

        rounds = [
            [visit(f"{host.url}{chapter}/", PAINTED), *(visit(url, SHOWN) for url in saved.values())]
            for _ in range(bench.rounds(VISITS))
        ]
    plain, *ours = map(statistics.median, zip(*rounds, strict=True))
    return [
        ratio(f"Back to {what}: its last figures, against a rules page's first paint", ms, plain, 1.5, "ms")
        for what, ms in zip(saved, ours, strict=True)
    ]
