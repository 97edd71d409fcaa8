"""Runs inside Pyodide for test_pyodide.py."""

import binascii
import gc
import json
import sys


def started(engine):
    with open("/engine.zip", "wb") as archive:  # noqa: PTH123 (pathlib is pruned)
        archive.write(binascii.a2b_base64(engine))
    sys.path.append("/engine.zip")
    from rulecalc import bridge

    request = {"game": "sized", "calculator": "it", "root": "", "source": {}, "readings": {}, "switched": {}}
    return bridge, request | {"pinned": False, "state": {"folds": {"working:x": True}}, "edits": []}


def remembered_state(given):
    """The view's state as a reply gave it, and as it is remembered after a collection."""
    engine, game = json.loads(given)
    bridge, request = started(engine)
    bridge.load(json.dumps(game))
    reply = json.loads(bridge.handle(json.dumps(request | {"op": "view", "tokens": {"next": "a"}})))
    bridge.handle(json.dumps(request | {"op": "calculate"}))
    sys.modules["rulecalc.results.worksheet"]._cached.cache_clear()  # As opening other calculators does.
    gc.collect()
    return json.dumps([reply["state"], bridge.recall("a").facts["state"]])


def answers(given):
    engine, games = json.loads(given)
    bridge, request = started(engine)
    found = {}
    for name, game in games.items():
        bridge.load(json.dumps(game))
        result, view = (
            json.loads(bridge.handle(json.dumps(request | {"op": op}))) for op in ("calculate", "view")
        )
        found[name] = [result["values"].get("x"), result["verdict"], "rw-equation" in view["html"]]
        gc.collect()  # Freeing what is deep can overflow the stack too.
    return json.dumps(found)
