"""What a page without a calculator costs, and what moving between calculators does."""

import re
import statistics

from benchmarks.bench import open_live
from benchmarks.edits import CORE, address_of
from benchmarks.figures import Figure

VISIT = """async ([root, address, name]) => {
    const { visit } = await import(`${root}assets/rulewright/navigation.js`);
    const start = performance.now();
    await visit(root + address);
    while (!document.querySelector(`[data-calculator="${name}"][data-live]`)) {
        await new Promise((resolve) => setTimeout(resolve));
    }
    return performance.now() - start;
}"""


def rules_page(bench):
    # Pages with the same of these marks load the same scripts and styles, so one of each kind will do.
    kinds = {}
    for path in sorted(bench.site.rglob("index.html")):
        html = path.read_text(encoding="utf-8")
        marks = frozenset(re.findall(r"<\w+ [^>]*\bdata-(calculator|readings|collection|offline)\b", html))
        if "<main" in html and not marks & {"calculator", "readings"}:
            kinds.setdefault(marks, path.relative_to(bench.site).as_posix().removesuffix("index.html"))
    own, runtime = [], []
    for address in kinds.values():
        with bench.host() as host, bench.browser() as browser:
            browser.pages[0].goto(host.url + address, wait_until="networkidle")
        runtime.append(bytes_of(host, r"assets/rulewright/python/.*|api/.*\.json"))
        own.append(bytes_of(host, r"(?!assets/rulewright/python/).*\.(js|css)"))
    return [
        Figure(
            "A rules page without a calculator, the heaviest kind, Material's part included",
            f"**{max(own) / 1000:.1f} kB** of script and style; {max(runtime)} runtime bytes",
            "at most 60 kB; none",
            max(own) <= 60_000 and max(runtime) == 0,
        )
    ]


def bytes_of(host, pattern):
    return sum(size for address, size in host.requests if re.fullmatch(pattern, address))


def navigation(bench):
    with bench.host() as host, bench.browser() as browser:
        page, starts = browser.pages[0], []
        page.on("worker", lambda worker: starts.append(worker) if "rulewright" in worker.url else None)
        open_live(page, host.url + address_of(CORE[0]))
        times = [page.evaluate(VISIT, [host.url, address_of(name), name]) for name in CORE[1:]]
    return [
        Figure(
            f"Another calculator, after each of {len(times)} moves within the site",
            f"**{len(starts) - 1}** more starts of Python; live after {statistics.median(times):.0f} ms",
            "no second start",
            len(starts) == 1,
        )
    ]
