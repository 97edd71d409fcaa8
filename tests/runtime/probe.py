"""Runs inside Pyodide for test_bundle.py."""

import binascii
import importlib
import json
import sys


def probe(request):
    engine, modules = json.loads(request)
    with open("/engine.zip", "wb") as archive:  # noqa: PTH123 (pathlib is pruned)
        archive.write(binascii.a2b_base64(engine))
    sys.path.append("/engine.zip")
    failed = []
    for name in modules:
        try:
            importlib.import_module(name)
        except ImportError:
            failed.append(name)
    return json.dumps(failed)
