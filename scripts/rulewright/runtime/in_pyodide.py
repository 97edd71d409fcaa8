"""Runs inside Pyodide, since only its own Python can write bytecode for it. JSON in, JSON out."""

import ast
import binascii
import importlib
import importlib.util
import json
import marshal
import sys
import zipimport
from types import CodeType

# A hash-based .pyc that is never compared with its source (PEP 552).
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
OWN = ("rulecalc/", "rulewright/")
# Nothing reads the types in these while they run.
ANNOTATED = (*OWN, "icepool/")
# Except here, where a command is checked against them.
READ_THEIR_ANNOTATIONS = ("rulecalc/commands/kinds.py",)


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
    module: str | ast.Module = source
    if name.startswith(ANNOTATED):
        module = ast.parse(source, name)
        if name not in READ_THEIR_ANNOTATIONS:
            _drop_annotations(module.body)
        if name.startswith(OWN):
            _thaw(module)
    # Docstrings are a quarter of the library. Our own code keeps its assertions, as it does in CPython.
    code = compile(module, name, "exec", dont_inherit=True, optimize=0 if name.startswith(OWN) else 2)
    code = code if name.startswith(OWN) else _without_lines(code)
    return binascii.b2a_base64(HEADER + marshal.dumps(code)).decode()


def _without_lines(code: CodeType) -> CodeType:
    """Puts every instruction on its function's first line, in the format of CPython's `locations.md`."""
    whole, rest = divmod(len(code.co_code) // 2, 8)
    table = b"\xef\0" * whole + (bytes([0xE8 | rest - 1, 0]) if rest else b"")
    constants = (_without_lines(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def _thaw(module: ast.Module) -> None:
    """A frozen dataclass takes twice as long to define and to fill. mypy and CPython hold ours to it."""
    for statement in module.body:
        for call in statement.decorator_list if isinstance(statement, ast.ClassDef) else ():
            given = {it.arg: it for it in call.keywords} if isinstance(call, ast.Call) else {}
            if isinstance(call, ast.Call) and "frozen" in given:
                if "eq" in given:
                    call.keywords.remove(given["frozen"])
                else:
                    given["frozen"].arg = "unsafe_hash"


def _drop_annotations(body: list[ast.stmt]) -> None:
    """Each function's would be a further function, and a class's are worked out when it is made.

    Docstrings go too.
    """
    match body:
        case [ast.Expr(ast.Constant(str())) as docstring, *_]:
            body[:1] = [] if body[1:] else [ast.copy_location(ast.Pass(), docstring)]
    for statement in body:
        if isinstance(statement, ast.FunctionDef):
            statement.returns = None
            for argument in ast.iter_child_nodes(statement.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            _drop_annotations(statement.body)
        elif isinstance(statement, ast.ClassDef):
            _drop_annotations(statement.body)
            # A dataclass with no docstring would make one up, slowly.
            words = ast.copy_location(ast.Constant(statement.name), statement)
            statement.body.insert(0, ast.copy_location(ast.Expr(words), statement))
        elif isinstance(statement, ast.AnnAssign) and "ClassVar" not in ast.dump(statement.annotation):
            statement.annotation = ast.copy_location(ast.Constant(None), statement)
