"""The MkDocs project in the current folder, as our own commands use it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulewright.printable import printable_lines

SETTINGS = "mkdocs.yml"
# These say nothing that our own lines do not, and name a temporary folder.
_CHATTER = ("Cleaning site directory", "Building documentation", "Documentation built")


class _Progress(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        message = printable_lines(record.getMessage())
        if not message.startswith(_CHATTER):
            click.echo(f"Warning: {message}" if record.levelno == logging.WARNING else message, err=True)


@contextmanager
def reporting(outcome: str) -> Iterator[None]:
    """Show progress. If the rules or the settings are at fault, say how and then `outcome`."""
    logger, handler = logging.getLogger("mkdocs"), _Progress()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        if not error.message.startswith("Aborted with a"):
            click.echo(printable_lines(error.message), err=True)
        raise click.ClickException(outcome) from error
    except OSError as error:
        raise click.ClickException(str(error)) from error
    finally:
        logger.removeHandler(handler)


def project_config(site_dir: Path | None = None) -> MkDocsConfig:
    if not Path(SETTINGS).is_file():
        raise click.UsageError(
            f"There is no {SETTINGS} here. Go to a project's folder, or make one with `rulewright init`."
        )
    config = load_config(SETTINGS, site_dir=site_dir and str(site_dir.resolve()))
    if "rulewright" not in config.plugins:
        raise click.UsageError(f"{SETTINGS} does not list `rulewright` under `plugins`.")
    return config


def build_into(folder: Path, config: MkDocsConfig) -> None:
    config.site_dir = str(folder)
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


def is_unused(folder: Path) -> bool:
    """Hidden files, such as .git, are never touched and so do not count."""
    return not folder.exists() or all(path.name.startswith(".") for path in folder.iterdir())
