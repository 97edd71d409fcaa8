"""The limits on depth hold in Pyodide too, where the stack is small and overflowing it is fatal."""

import base64
import json
from pathlib import Path

from limits.sized import chain, flat, game, nested
from stated_limits import STATED

from rulewright.runtime import bytecode, node
from rulewright.runtime.packages import node_modules

LENGTH, DEPTH, CHAIN = (STATED[name] for name in ("FORMULA_LENGTH", "FORMULA_DEPTH", "DEPENDENCY_DEPTH"))


def in_pyodide(function, given):
    pyodide = node_modules() / "pyodide"
    library = bytecode.library(pyodide)
    engine = base64.b64encode(bytecode.engine(pyodide, library).read_bytes()).decode()
    script = (Path(__file__).with_name("in_pyodide.py"), function)
    command = ("node", bytecode.HERE / "pyodide.mjs", pyodide, library, *script)
    return json.loads(node.run(*command, stdin=json.dumps([engine, given])))


def test_the_deepest_formulas_and_chains():
    shapes = flat(LENGTH) | nested(DEPTH) | {"signed brackets": ("+" * 9 + "(") * DEPTH + "@" + ")" * DEPTH}
    answered = {name: game(chain(2, formula, "0 + 1")) for name, formula in shapes.items()}
    answered |= {f"chain of {name}": game(chain(CHAIN, shapes[name], "0 + 1")) for name in ("sum", "calls")}
    # Whatever stops the innermost value has to come back up through all of them.
    stopped = {
        "pending": game(chain(CHAIN - 1, shapes["sum"], "n"), {"n": {"type": "integer"}}),
        "pending in calls": game(chain(CHAIN - 1, shapes["calls"], "n"), {"n": {"type": "integer"}}),
        "failing in calls": game(chain(CHAIN - 1, shapes["calls"], "1 / 0")),
        "too long a chain": game(chain(CHAIN + 1, shapes["calls"])),
        "too many brackets": game({"x": "(" * 249 + "1" + ")" * 249}),
        "too many signs": game({"x": "-" * 499 + "1"}),
    }
    # For each game: `x`, the verdict, and whether `x` has a working.
    found = in_pyodide("answers", answered | stopped)
    assert {name: found[name][:2] for name in answered} == {name: [1, "legal"] for name in answered}
    assert found["sum"][2] and found["calls"][2]
    assert {name: found[name][:2] for name in stopped} == {name: [None, "incomplete"] for name in stopped}


def test_a_remembered_reply_outlasts_a_collection():
    sent, remembered = in_pyodide("remembered_state", game({"x": "1"}))
    assert sent["folds"] and remembered == sent
