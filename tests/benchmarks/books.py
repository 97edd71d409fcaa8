"""What one game's site costs as its book grows, whether its chapters nest or stand in one list."""

from projects import RULEWRIGHT, run, write_project

from benchmarks.commands import from_scratch
from benchmarks.figures import interleaved, ratio

PAGES = 200
TEXT = "The reeds close in, and a walker who leaves the path loses 1d6 hours. " * 6


def book(folder, pages, nested):
    rules = {"fen/game.yaml": "format: 1\nname: Fen\n"}
    for n in range(pages):
        parent = f"parent: c{n // 10 - 1}\n" if nested and n >= 10 else ""
        sections = "".join(f"  - {{id: r{n}-{m}, name: Rule {n} {m}, text: '{TEXT}'}}\n" for m in range(3))
        rules[f"fen/chapters/c{n}.yaml"] = f"name: Chapter {n}\n{parent}rules:\n{sections}"
    return write_project(folder, rules)


def cost_of(folder):
    """Bytes are those of the game's own pages, without the runtime that every site has."""
    cost = from_scratch(folder, "build")
    return cost | {"bytes": sum(file.stat().st_size for file in folder.glob("site/fen/**/*.html")) / 1e6}


def measure(bench):
    figures = []
    for shape, nested in (("nested", True), ("in one list", False)):
        small, large = (book(bench.new_folder(), pages, nested) for pages in (PAGES, 10 * PAGES))
        run(RULEWRIGHT, "build", folder=small)  # Fills the runtime's cache.
        medians = interleaved(
            bench.rounds(3), small=lambda it=small: cost_of(it), large=lambda it=large: cost_of(it)
        )
        figures += [
            ratio(
                f"Ten times the pages, {shape}: {what}",
                medians["large"][key],
                medians["small"][key],
                12,
                unit,
            )
            for what, key, unit in (
                ("bytes", "bytes", "MB"),
                ("time", "seconds", "s"),
                ("memory", "MB", "MB"),
            )
        ]
    return figures
