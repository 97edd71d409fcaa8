"""The time and memory of `check` and `build`. Each run is a new process, start-up included."""

import compileall
import functools
import json
import shutil
import subprocess
import sys
from pathlib import Path

from hosting import Host
from projects import CHECKOUT, RULEWRIGHT, run

from benchmarks.bench import open_live
from benchmarks.figures import Figure, interleaved, ratio
from benchmarks.startup import PAGE


def cost(folder, *command):
    meter = Path(__file__).with_name("meter.py")
    done = subprocess.run([sys.executable, meter, *command], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, f"{command} failed:\n{done.stderr}"
    return json.loads(done.stdout)


@functools.cache
def project(bench, copies):
    """The checkout's project, with each game there that many times under different ids."""
    for package in ("scripts", "calculators"):  # As installing does, and has done for the other side.
        compileall.compile_dir(CHECKOUT / package, quiet=1)
    folder = bench.new_folder()
    shutil.copy(CHECKOUT / "mkdocs.yml", folder)
    shutil.copytree(CHECKOUT / "docs", folder / "docs")
    for settings in CHECKOUT.glob("rules-data/*/game.yaml"):
        for suffix in ["", *(f"-{number}" for number in range(2, copies + 1))]:
            shutil.copytree(settings.parent, folder / "rules-data" / f"{settings.parent.name}{suffix}")
    return folder


def rulewright(bench, copies, command):
    return lambda: cost(project(bench, copies), RULEWRIGHT, command)


@functools.cache
def check_medians(bench):
    plain = (sys.executable, Path(__file__).with_name("plain_check.py"), CHECKOUT / "schemas")
    return interleaved(
        bench.rounds(3),
        today=rulewright(bench, 1, "check"),
        tenfold=rulewright(bench, 10, "check"),
        plain=lambda: cost(project(bench, 10), *plain),
    )


def check(bench):
    medians = check_medians(bench)
    what = "`check` on ten times the content, against `yaml.safe_load` and jsonschema"
    return [ratio(what, medians["tenfold"]["seconds"], medians["plain"]["seconds"], 1)]


def build(bench):
    export = bench.new_folder() / "export"
    run(RULEWRIGHT, "export", export, folder=project(bench, 1))
    medians = interleaved(
        bench.rounds(3),
        ours=rulewright(bench, 1, "build"),
        bare=lambda: cost(export, sys.executable, "-m", "mkdocs", "build"),
    )
    what = "`build`, against bare MkDocs Material on the exported pages"
    return [ratio(what, medians["ours"]["seconds"], medians["bare"]["seconds"], 1.5)]


def tenfold(bench):
    run(RULEWRIGHT, "build", folder=project(bench, 1))  # Fills the runtime's cache.
    builds = interleaved(
        bench.rounds(3), today=rulewright(bench, 1, "build"), tenfold=rulewright(bench, 10, "build")
    )
    figures = [
        ratio(
            f"Ten times the content: {what} of `{name}`", taken["tenfold"][key], taken["today"][key], 12, unit
        )
        for name, taken in (("check", check_medians(bench)), ("build", builds))
        for what, key, unit in (("time", "seconds", "s"), ("memory", "MB", "MB"))
    ]
    with Host(project(bench, 10) / "site") as host, bench.browser() as browser:
        open_live(browser.pages[0], host.url + PAGE)
    games = {address for address, _ in host.requests if address.startswith("api/")}
    available = len(list(host.folder.glob("api/*.json")))
    own = {f"api/{PAGE.partition('/')[0]}.json"}
    what = "Ten times the content: games that a calculator downloads"
    return [*figures, Figure(what, f"**{len(games)}** of {available}", "only its own", games == own)]
