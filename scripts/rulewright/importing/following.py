"""Imports games again as their sources are saved, while the site is served."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulewright.importing import ledger
from rulewright.importing.importer import Importer, Request
from rulewright.importing.record import read_record, record_file
from rulewright.importing.report import Refusal, counted
from rulewright.loading.folder import IMPORT_RECORD, RULES_FOLDER
from rulewright.printable import printable_lines

State = dict[Path, tuple[int, int]]
"""When each file was saved, and its size."""
_NO_SOURCES = {".git", ".rulewright", ".venv", "node_modules", RULES_FOLDER}
_SECONDS_BETWEEN_LOOKS = 0.5
log = logging.getLogger("mkdocs.plugins.rulewright")


@contextmanager
def following_sources(project: Path) -> Iterator[None]:
    """The server sees the rule files change, and builds the site again."""
    follower, finished = Follower(project), threading.Event()

    def follow() -> None:
        while not finished.wait(_SECONDS_BETWEEN_LOOKS):
            for news, has_failed in follower.catch_up():
                log.log(logging.ERROR if has_failed else logging.INFO, printable_lines(news))

    thread = threading.Thread(target=follow, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


class Follower:
    def __init__(self, project: Path) -> None:
        self._project = project
        self._seen: dict[str, State] = {}

    def catch_up(self) -> Iterator[tuple[str, bool]]:
        """Imports each game whose sources have changed. Gives what to say, and whether it failed."""
        for file in sorted((self._project / RULES_FOLDER).glob(f"*/{IMPORT_RECORD}")):
            game = file.parent.name
            before, self._seen[game] = self._seen.get(game), self._state(game)
            if not (self._is_stale(game) if before is None else before != self._seen[game]):
                continue
            try:
                importer = Importer(self._project, game, Request())
                importer.prepare(lambda doing, things: things)
                changed = importer.plan.carry_out(force=False)
            except (Refusal, OSError) as error:
                yield f"'{game}' was not imported again, so the site shows it as it was. {error}", True
                continue
            if changed:
                notes = len(importer.report.notes) + len(importer.report.withheld)
                noted = f"; `rulewright import {game}` shows {counted(notes, 'note')}" * bool(notes)
                yield f"Imported '{game}' again: {counted(changed, 'file')} changed{noted}", False

    def _is_stale(self, game: str) -> bool:
        """Whether a source was saved after the last import."""
        record = record_file(self._project, game)
        imported = record.with_name(ledger.FILE)
        times = [saved for file, (saved, _) in self._seen[game].items() if file != record]
        return imported.is_file() and max(times, default=0) > imported.stat().st_mtime_ns

    def _state(self, game: str) -> State:
        files = [record_file(self._project, game)]
        with suppress(Refusal, OSError):  # The import says what is wrong.
            for source in (self._project / name for name in read_record(self._project, game).sources):
                files.append(source)
                for folder, folders, names in os.walk(source):
                    folders[:] = set(folders) - _NO_SOURCES
                    files += [Path(folder, name) for name in names if name != "workspace.json"]
        state = {}
        for file in files:
            with suppress(OSError):
                if not file.is_dir():
                    state[file] = (file.stat().st_mtime_ns, file.stat().st_size)
        return state
