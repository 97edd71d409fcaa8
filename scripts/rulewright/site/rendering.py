"""The Jinja environment for the templates."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined

from rulecalc import limits
from rulecalc.language import show
from rulecalc.model import Named
from rulecalc.names import name_order


def _by_name(things: Iterable[Named]) -> list[Named]:
    return sorted(things, key=lambda thing: name_order(thing.name))


_ENVIRONMENT = Environment(
    loader=PackageLoader("rulewright.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters["by_name"] = _by_name
_ENVIRONMENT.filters["show"] = show
_ENVIRONMENT.globals["BACKUP_BYTES"] = limits.BACKUP_BYTES
_ENVIRONMENT.globals["DOCUMENT_BYTES"] = limits.DOCUMENT_BYTES


def keep_compiled_in(folder: Path) -> None:
    """Spares each later build compiling the templates."""
    _ENVIRONMENT.bytecode_cache = FileSystemBytecodeCache(str(folder))


def render(template: str, **context: Any) -> str:
    return _ENVIRONMENT.get_template(f"{template}.html").render(context)
