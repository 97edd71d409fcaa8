"""From navigation to the first live answer, against a bare page with stock Pyodide."""

import shutil
import zipfile
from pathlib import Path

from browsing import wait_until
from hosting import Host

from benchmarks.bench import RELEASED, open_live
from benchmarks.figures import Figure, interleaved, ratio
from rulewright.runtime.bytecode import package_sources
from rulewright.runtime.packages import node_modules

# A calculator with dice, so that both sides import icepool, in the game with the most data.
PAGE = "dd12/calculators/check/"
STOCK_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
HAS_SNAPSHOT = """async () => {
    const name = (await caches.keys()).find((name) => name.endsWith("snapshot"));
    return Boolean(name && (await (await caches.open(name)).keys()).length);
}"""


def stock_site(folder):
    shutil.copytree(Path(__file__).with_name("stock"), folder, dirs_exist_ok=True)
    for name in STOCK_FILES:
        shutil.copy(node_modules() / "pyodide" / name, folder)
    with zipfile.ZipFile(folder / "icepool.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, source in package_sources("icepool").items():
            archive.writestr(name, source)
    return folder


def measure(bench):
    def two_visits(host, address, linger):
        profile = bench.new_folder()
        with bench.browser(profile) as browser:
            page = settled_page(browser)
            host.requests.clear()
            first = open_live(page, host.url + address)
            megabytes = sum(size for _, size in host.requests) / 1e6
            linger(page)
        with bench.browser(profile) as browser:
            return {
                "first": first,
                "return": open_live(settled_page(browser), host.url + address),
                "MB": megabytes,
            }

    def until_saved(page):
        wait_until(page, lambda: page.evaluate(HAS_SNAPSHOT))

    with (
        bench.host() as site,
        Host(bench.released_site, compress=True) as old,
        Host(stock_site(bench.new_folder()), compress=True) as bare,
    ):
        for host, address in ((site, PAGE), (old, PAGE), (bare, "")):  # So that each has gzipped everything.
            with bench.browser() as browser:
                open_live(browser.pages[0], host.url + address)
        medians = interleaved(
            bench.rounds(5),
            ours=lambda: two_visits(site, PAGE, until_saved),
            released=lambda: two_visits(old, PAGE, until_saved),
            stock=lambda: two_visits(bare, "", lambda page: page.wait_for_timeout(1500)),
        )
    ours, stock = medians["ours"], medians["stock"]
    others = [("stock Pyodide", stock, None), (f"commit {RELEASED}", medians["released"], 1)]
    return [
        *(
            ratio(f"First live answer, {visit} visit, against {other}", ours[visit], theirs[visit], limit)
            for visit in ("first", "return")
            for other, theirs, limit in others
        ),
        Figure(
            "Download for the first live answer, gzipped",
            f"**{ours['MB']:.2f} MB** (stock: {stock['MB']:.2f} MB)",
            "at most 5.0 MB",
            ours["MB"] <= 5,
        ),
    ]


def settled_page(browser):
    """Chromium goes on starting for a moment after it answers, which is no part of a visit."""
    browser.pages[0].wait_for_timeout(700)
    return browser.pages[0]
