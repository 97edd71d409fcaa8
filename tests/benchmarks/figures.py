"""Taking samples in turn, and the table that they end up in."""

import statistics
import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    target: str
    met: bool


def progress(text):
    print(text, file=sys.stderr, flush=True)


def interleaved(rounds, **contenders):
    """Runs each contender once a round. Each gives a map of numbers; this gives their medians."""
    samples = {name: [] for name in contenders}
    for number in range(rounds):
        # Swapping the order cancels any drift in the machine's speed.
        for name in list(contenders)[:: -1 if number % 2 else 1]:
            samples[name].append(contenders[name]())
            progress(
                f"  {name}: " + ", ".join(f"{key} {value:.4g}" for key, value in samples[name][-1].items())
            )
    return {
        name: {key: statistics.median(sample[key] for sample in taken) for key in taken[0]}
        for name, taken in samples.items()
    }


def ratio(what, ours, baseline, limit, unit="s"):
    measured = f"**{ours / baseline:.2f}x** ({ours:.3g} {unit} against {baseline:.3g} {unit})"
    if limit is None:
        return Figure(what, measured, "none", True)
    return Figure(what, measured, f"at most {limit}x", ours / baseline <= limit)


def as_markdown(figures):
    def verdict(row):
        return "" if row.target == "none" else "yes" if row.met else "**no**"

    rows = [f"| {row.what} | {row.measured} | {row.target} | {verdict(row)} |" for row in figures]
    return "\n".join(["| What | Measured | Target | Met |", "|---|---|---|---|", *rows])
