"""The time and memory of the commands. Each run is a new process, start-up included."""

import compileall
import functools
import itertools
import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from hosting import Host
from projects import CHECKOUT, RULEWRIGHT, run
from serving import serving

from benchmarks.bench import open_live
from benchmarks.figures import Figure, interleaved, ratio
from benchmarks.startup import PAGE

EDITED_NUMBERS = {
    "stars": "unskilled_penalty|specialty_bonus",
    "dd12": "base_defense|vitality_per_level",
    "star-frontiers": "to_hit_per_level|starting_xp",
}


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


def project_to_edit(bench, copies):
    return shutil.copytree(project(bench, copies), bench.new_folder() / "project", ignore=lambda *_: ["site"])


def rulewright(bench, copies, command):
    return lambda: from_scratch(project(bench, copies), command)


def from_scratch(folder, command):
    """Every game is edited first, so that nothing is kept from an earlier run."""
    for settings in folder.glob("rules-data/*/game.yaml"):
        with settings.open("a", encoding="utf-8") as file:
            file.write("# Edited\n")
    return cost(folder, RULEWRIGHT, command)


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
        unchanged=lambda: unchanged(project(bench, 1)),
        bare=lambda: cost(export, sys.executable, "-m", "mkdocs", "build"),
    )
    what = "`build`, against bare MkDocs Material on the exported pages"
    return [
        ratio(what, medians["ours"]["seconds"], medians["bare"]["seconds"], 1.7),
        ratio(
            "The same, when no rule has changed",
            medians["unchanged"]["seconds"],
            medians["bare"]["seconds"],
            1.2,
        ),
    ]


def unchanged(folder):
    run(RULEWRIGHT, "build", folder=folder)
    return cost(folder, RULEWRIGHT, "build")


def serve(bench):
    folder = project_to_edit(bench, 10)
    chapter, numbers = folder / "rules-data/dd12/chapters/checks.yaml", itertools.count(1)
    written = chapter.read_text(encoding="utf-8")

    def edit():
        name, start = f"Edit number {next(numbers)}", time.perf_counter()
        chapter.write_text(f"{written}\n  - {{id: new, name: New, text: {name}}}\n", encoding="utf-8")
        served.wait_for(f"dd12/rules/{chapter.stem}/", name)
        return {"seconds": time.perf_counter() - start}

    with serving(folder) as served:
        medians = interleaved(bench.rounds(3), edit=edit, whole=rulewright(bench, 10, "build"))
    what = "`serve` showing one edit, against a whole build, at ten times the content"
    return [ratio(what, medians["edit"]["seconds"], medians["whole"]["seconds"], 0.2)]


def diff(bench):
    def edited(game, names):
        """Adds 1 to two of a game's numbers."""
        folder = project_to_edit(bench, 1)
        run("git", "init", "-q", folder=folder)
        run("git", "add", "-A", folder=folder)
        run("git", "-c", "user.name=Benchmark", "-c", "user.email=", "commit", "-qm", "Before", folder=folder)
        number, made = re.compile(rf"^( +(?:{names}): (?:{{.*is: )?)(-?\d+)", re.MULTILINE), 0
        for file in (folder / "rules-data" / game).glob("chapters/*.yaml"):
            text, count = number.subn(lambda found: f"{found[1]}{int(found[2]) + 1}", file.read_text("utf-8"))
            file.write_text(text, encoding="utf-8")
            made += count
        assert made == 2
        return lambda: cost(folder, RULEWRIGHT, "diff", "HEAD")

    diffs = {game: edited(game, names) for game, names in EDITED_NUMBERS.items()}
    medians = interleaved(bench.rounds(3), check=rulewright(bench, 1, "check"), **diffs)
    slowest = max(medians[game]["seconds"] for game in diffs)
    what = "`diff` of a two-line edit in the slowest game, against `check`"
    return [ratio(what, slowest, medians["check"]["seconds"], 3)]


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
