"""A calculator over a phone's link: opened cold, and tapped after a while on the home page."""

from browsing import on_link
from hosting import Link

from benchmarks.bench import open_live
from benchmarks.figures import interleaved, ratio
from benchmarks.startup import settled_page

PAGE = "star-frontiers/calculators/to-hit/"
BYTES_A_SECOND, DELAY_S = 9e6 / 8, 0.06
READING_MS = 10_000


def measure(bench):
    def cold():
        with bench.browser() as browser:
            page = settled_page(browser)
            host.requests.clear()
            seconds = open_live(page, host.url + PAGE)
            return {"s": seconds, "bytes alone": sum(size for _, size in host.requests) / BYTES_A_SECOND}

    def tapped():
        with bench.browser() as browser:
            page = settled_page(browser)
            on_link(page, {"saveData": False, "effectiveType": "4g"})
            page.goto(host.url, wait_until="commit")
            page.wait_for_timeout(READING_MS)
            link = page.locator(f"main a[href$='{PAGE}']").first
            tapped_at = link.evaluate(
                "link => { delete window.liveAt; link.click(); return performance.now() }"
            )
            return {
                "s": (page.wait_for_function("window.liveAt", polling=100).json_value() - tapped_at) / 1000
            }

    with bench.host() as host:
        cold()  # So that the host has gzipped everything.
        host.link = Link(BYTES_A_SECOND, DELAY_S)
        medians = interleaved(bench.rounds(3), cold=cold, tapped=tapped)
    opened = medians["cold"]
    return [
        ratio(
            "Over a phone's link: tapped after ten seconds on the home page, against opened cold",
            medians["tapped"]["s"],
            opened["s"],
            0.1,
        ),
        ratio(
            "Over a phone's link: opened cold, against its bytes alone",
            opened["s"],
            opened["bytes alone"],
            1.25,
        ),
    ]
