"""The benchmark command."""

import os
import platform
import tempfile
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from benchmarks import (
    books,
    chance,
    commands,
    edits,
    importing,
    link,
    lists,
    live_table,
    odds,
    pages,
    restoring,
    returning,
    startup,
)
from benchmarks.bench import Bench
from benchmarks.figures import as_markdown, progress

ROWS = {
    "startup": startup.measure,
    "link": link.measure,
    "rules-page": pages.rules_page,
    "keystroke": edits.against_release,
    "fight": edits.fight,
    "chance": chance.measure,
    "return": returning.measure,
    "options": edits.options,
    "odds": odds.measure,
    "core": odds.core,
    "navigation": pages.navigation,
    "list": lists.measure,
    "restore": restoring.measure,
    "table": live_table.a_fight,
    "tables": live_table.a_crowd,
    "check": commands.check,
    "build": commands.build,
    "serve": commands.serve,
    "diff": commands.diff,
    "import": importing.measure,
    "tenfold": commands.tenfold,
    "book": books.measure,
}


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option(
    "--rounds", type=click.IntRange(1), help="Rounds for every row, in place of each row's own number."
)
def main(rows, rounds):
    """Measure the rows named, or all of them, and print the table for docs/benchmarks.md."""
    figures = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        bench = Bench(Path(scratch), playwright, rounds)
        for name in rows or ROWS:
            progress(name)
            figures += ROWS[name](bench)
        with bench.browser() as browser:
            chromium = browser.browser.version
    print(as_markdown(figures))
    machine = f"{platform.system()} on {platform.machine()}, {os.cpu_count()} cores"
    print(f"\n{machine}; Python {platform.python_version()}; Chromium {chromium}.")


main(prog_name="python scripts/benchmark")
