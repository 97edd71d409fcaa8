"""Runs inside Pyodide, since only its own Python can write bytecode for it. JSON in, JSON out."""

import binascii
import importlib
import importlib.util
import json
import marshal
import sys
import zipimport

# A hash-based .pyc that is never compared with its source (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def sources_needed(request: str) -> str:
    """The library's files that starting Pyodide and importing the given modules reads."""
    for name in json.loads(request):
        importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    return json.dumps(
        [
            spec.origin.removeprefix(f"{spec.loader.archive}/")
            for spec in specs
            if spec and isinstance(spec.loader, zipimport.zipimporter)
        ]
    )


def compile_sources(request: str) -> str:
    """From file names and their sources to the same names and their bytecode, in base 64."""
    return json.dumps({name: _compiled(name, source) for name, source in json.loads(request).items()})


def _compiled(name: str, source: str) -> str:
    # Docstrings are a quarter of the library. The engine keeps its assertions, as it does in CPython.
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith("rulecalc/") else 2)
    return binascii.b2a_base64(HEADER + marshal.dumps(code)).decode()
