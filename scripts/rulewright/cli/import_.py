"""`rulewright import`."""

import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self, TypeVar

import click

from rulewright.cli.new import refuse_unfit_game_id
from rulewright.importing.importer import Importer, Request, undo_import
from rulewright.importing.plan import Plan
from rulewright.importing.record import DECIMAL_MARKS
from rulewright.importing.report import Refusal, Report, counted
from rulewright.printable import printable, printable_lines

T = TypeVar("T")

SECONDS_BETWEEN_NEWS = 2.0
_PATH = click.Path(exists=True, path_type=Path)


@click.command("import", short_help="Turn pages, spreadsheets and data into a game.")
@click.argument("game_id", metavar="GAME")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=_PATH)
@click.option("--name", default="", help="The name of the game, if it is new.")
@click.option(
    "--decimal",
    type=click.Choice(DECIMAL_MARKS),
    help="The decimal mark of numbers such as 1,200 and 1.200, which could be read either way.",
)
@click.option("--joined", type=click.Choice(["sum", "highest"]), help="What the game means by d8+d8.")
@click.option("--publish", type=_PATH, multiple=True, help="Import this private file or folder all the same.")
@click.option("--reveal", type=_PATH, multiple=True, help="Show the comments and hidden parts of this file.")
@click.option("--force", is_flag=True, help="Replace files that the game has already.")
@click.option("--undo", is_flag=True, help="Put back what --force last replaced.")
@click.option("--verbose", is_flag=True, help="List everything that is made, and every note.")
def command(game_id: str, force: bool, undo: bool, verbose: bool, **asked: Any) -> None:
    """Turn files, or folders of them, into the YAML of rules-data/GAME, which is made if it is not there.
    With no files, import again from the sources that rules-data/GAME/import.yaml records.

    Markdown, HTML and Word become chapters. CSV, xlsx, JSON and YAML become collections and tables. What is
    private is left out, and what cannot be converted is kept as text; both are reported. An import that fails
    writes nothing.
    """
    refuse_unfit_game_id(game_id)
    if undo and any(asked.values()):
        raise click.UsageError("--undo takes only the game.")
    try:
        if undo:
            plan = undo_import(Path.cwd(), game_id)
            changed = plan.carry_out(force=True)
            click.echo(
                f"Put back {counted(changed, 'file')} in {plan.name}. To change your mind, do it again."
            )
            return
        with _Progress() as progress:
            importer = Importer(Path.cwd(), game_id, Request(**asked))
            importer.prepare(progress)
            progress.doing = "Writing"
            changed = importer.plan.carry_out(force=force)
    except Refusal as refusal:
        raise click.ClickException(f"{printable_lines(str(refusal))}\nNothing was written.") from None
    except OSError as error:
        raise click.ClickException(f"{error}\nNothing was written.") from error
    paragraphs = filter(None, _told(importer.report, importer.plan, changed, whole=verbose))
    click.echo("\n\n".join("\n".join(map(printable, lines)) for lines in paragraphs))


def _told(report: Report, plan: Plan, changed: int, *, whole: bool) -> Iterator[list[str]]:
    """The report's paragraphs."""
    yield report.made_lines(whole=whole)
    yield ["Private, and so not imported:"] * bool(report.withheld) + report.private_lines(whole=whole)
    yield report.note_lines(whole=whole)
    yield [f"Replaced, until `rulewright import {plan.game} --undo`:"] * bool(plan.replaced) + plan.replaced
    done = f"Wrote {counted(changed, 'file')} in" if changed else "Nothing changed in"
    noted = f", with {counted(len(report.notes), 'note')} above" if report.notes else ""
    is_cut = not whole and len(report.note_lines()) < len(report.notes)
    yield [f"{done} {plan.name}{noted}.{' --verbose gives each in full.' * is_cut}"]
    yield ["What to do next:", *(f"- {step}" for step in report.steps)]


class _Progress:
    """Says what is being done every few seconds, so a quick import says nothing."""

    def __init__(self) -> None:
        self.doing = "Looking for files"
        self._finished = threading.Event()
        self._teller = threading.Thread(target=self._tell, daemon=True)

    def __enter__(self) -> Self:
        self._teller.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()
        self._teller.join()

    def __call__(self, doing: str, things: Sequence[T]) -> Iterator[T]:
        for number, thing in enumerate(things, 1):
            self.doing = f"{doing} {number:,} of {len(things):,}"
            yield thing

    def _tell(self) -> None:
        start = time.monotonic()
        while not self._finished.wait(SECONDS_BETWEEN_NEWS):
            click.echo(f"{self.doing} ({time.monotonic() - start:.0f} s)", err=True)
