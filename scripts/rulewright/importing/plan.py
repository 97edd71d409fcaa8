"""All that an import would write, held back until it can be written whole."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rulewright import loading
from rulewright.importing import undo
from rulewright.importing.ledger import FILE as LEDGER
from rulewright.importing.ledger import Written, fingerprint, read_ledger
from rulewright.importing.losses import loss_in
from rulewright.importing.report import Refusal
from rulewright.loading import limits
from rulewright.loading.folder import IMPORT_RECORD, RULES_FOLDER
from rulewright.pictures import FOLDER

_LISTED = 10


class Plan:
    def __init__(
        self, project: Path, game: str, *, is_following: bool = False, kept: Sequence[str] = ()
    ) -> None:
        self.project, self.game = project, game
        self.is_following = is_following
        """It imports again from the recorded sources, and so may replace what it wrote."""
        self.name = f"{RULES_FOLDER}/{game}"
        self.folder = project / self.name
        self.ledger = read_ledger(self.folder, self.name)
        self.source = ""
        """What the files that are now added are made from."""
        self.newest_source = 0.0
        """When the sources were last saved."""
        self.replaced: list[str] = []
        """Lines that tell what --force took, once it is carried out."""
        self._kept = {name.removeprefix(f"{self.name}/") for name in kept}
        self._old = {
            it.relative_to(self.folder).as_posix(): it for it in self.folder.rglob("*") if it.is_file()
        }
        self._new: dict[str, bytes] = {}
        self._sources: dict[str, str] = {}
        self._amended: dict[str, bytes] = {}
        self._removed: set[str] = set()
        self._bytes = 0
        self.bases: list[str] = []
        """The games that this one extends, without which it cannot be checked."""

    @property
    def rule_files(self) -> list[str]:
        return [name for name in self._old if name not in (IMPORT_RECORD, LEDGER)]

    def add(self, name: str, content: str | bytes) -> None:
        """`name` is the path within the game's folder."""
        self._new[name] = content.encode() if isinstance(content, str) else content
        self._sources[name] = self.source
        if isinstance(content, str):
            self._bytes += len(self._new[name])
            if len(self._new[name]) > limits.FILE_BYTES:
                cause = f"this would be over the limit of {limits.FILE_BYTES:,} bytes for one file"
                raise Refusal(f"{self.name}/{name}", f"{cause}, and cannot be split")
        self._refuse_past_limits(len(self._new), self._bytes)

    def amend(self, name: str, text: str) -> None:
        """For a change that keeps all of the author's work in the file."""
        self._amended[name] = text.encode()

    def remove(self, name: str) -> None:
        """Unless the import writes it again."""
        self._removed.add(name)

    def files_written(self) -> dict[str, Written]:
        """By this import, and by earlier ones where it leaves them alone."""
        earlier = {name: it for name, it in self.ledger.files.items() if name not in self._removed}
        return earlier | {
            name: Written(fingerprint(it), self._sources[name]) for name, it in self._new.items()
        }

    def carry_out(self, *, force: bool) -> int:
        """The number of the game's files that it changed."""
        old = self._old
        removed = (self._removed & old.keys()) - self._new.keys() - self._kept
        new = {name: it for name, it in self._new.items() if self._changes(name, it, force=force)}
        lost = sorted(removed | (new.keys() & old.keys()))
        at_risk = [name for name in lost if not (self.is_following and self._is_as_written(name))]
        at_risk.sort(key=self._is_as_written)
        told = [self._loss(name) for name in at_risk[:_LISTED]]
        told += [f"  and {len(at_risk) - _LISTED:,} more"] * (len(at_risk) > _LISTED)
        if at_risk and not force:
            raise Refusal(self.name, "\n".join([self._why_not(at_risk), *told]))
        new |= {name: it for name, it in self._amended.items() if self._changes(name, it, force=True)}
        lost = sorted(removed | (new.keys() & old.keys()))
        sizes = {name: path.stat().st_size for name, path in old.items() if name not in removed}
        sizes |= {name: len(content) for name, content in new.items()}
        self._judge_size({name: size for name, size in sizes.items() if name != LEDGER})
        if new or removed:
            with self._staged() as (stage, folder):
                for name in lost:
                    (folder / name).unlink()
                for parent in {(folder / name).parent for name in new}:
                    parent.mkdir(parents=True, exist_ok=True)
                for name, content in new.items():
                    (folder / name).write_bytes(content)
                if set(lost) - self._amended.keys():
                    self._refuse_damage(stage)
                if at_risk:
                    undo.keep(
                        self.project, self.game, {it: old[it] for it in lost}, [*new.keys() - old.keys()]
                    )
                self._move_in(folder, list(new), lost)
        self.replaced = told
        return len((new.keys() | removed) - {LEDGER, IMPORT_RECORD})

    def _changes(self, name: str, content: bytes, *, force: bool) -> bool:
        if name not in self._old:
            return True
        # An author's edit stands for as long as its source gives nothing new.
        is_settled = (
            not force and name in self.ledger.files and self.ledger.files[name][0] == fingerprint(content)
        )
        return not (
            name in self._kept
            or is_settled
            or fingerprint(self._old[name].read_bytes()) == fingerprint(content)
        )

    def _is_as_written(self, name: str) -> bool:
        written = self.ledger.files.get(name)
        return bool(written and written.fingerprint == fingerprint(self._old[name].read_bytes()))

    def _loss(self, name: str) -> str:
        state = (
            "as imported" if self._is_as_written(name) else "edited" if name in self.ledger.files else "yours"
        )
        loss = loss_in(self._old[name], self._new.get(name), state, self.newest_source)
        return f"  {self.name}/{name}: {loss}"

    def _why_not(self, at_risk: list[str]) -> str:
        if self.is_following:
            return (
                "these files were changed both here and in their sources. Move your edits into the "
                f"sources and use --force, or list the files under 'keep' in {IMPORT_RECORD}:"
            )
        again = f", and `rulewright import {self.game}` follows the sources" * all(
            map(self._is_as_written, at_risk)
        )
        return f"these files would be replaced or removed; --force allows that{again}:"

    def _judge_size(self, sizes: dict[str, int]) -> None:
        folders = {name.rpartition("/")[0] for name in sizes}
        folders |= {name.partition("/")[0] for name in folders}
        pictures = sum(size for name, size in sizes.items() if name.startswith(f"{FOLDER}/"))
        self._refuse_past_limits(len(sizes) + len(folders - {""}), sum(sizes.values()) - pictures)
        if pictures > limits.GAME_PICTURE_BYTES:
            limit = f"the limit of {limits.GAME_PICTURE_BYTES:,} bytes in all"
            raise Refusal(self.name, f"the pictures would be over {limit}; scale them down")

    def _refuse_past_limits(self, files: int, size: int) -> None:
        if files > limits.GAME_FILES or size > limits.GAME_BYTES:
            limit = f"the limit of {limits.GAME_FILES:,} files or {limits.GAME_BYTES:,} bytes"
            raise Refusal(self.name, f"the game would be over {limit}; import a part as another game")

    @contextmanager
    def _staged(self) -> Iterator[tuple[Path, Path]]:
        """A project with a copy of the game. It is on the same disk, and hidden from `check`."""
        with tempfile.TemporaryDirectory(prefix=".import-", dir=self.project / RULES_FOLDER) as stage:
            folder = Path(stage, self.name)
            if self.folder.exists():
                shutil.copytree(self.folder, folder, symlinks=True)
            for base in self.bases:
                shutil.copytree(self.folder.with_name(base), folder.with_name(base), symlinks=True)
            yield Path(stage), folder

    def _refuse_damage(self, stage: Path) -> None:
        """What is replaced may be linked to, or counted on, by files that stay."""
        if errors := loading.load_project(stage).messages:
            known = {message.text for message in loading.load_project(self.project, [self.game]).messages}
            if new := [str(message) for message in errors if message.text not in known]:
                raise Refusal(self.name, "\n\n".join(["this import would break the game:", *new[:_LISTED]]))

    def _move_in(self, staged: Path, new: list[str], lost: list[str]) -> None:
        if not self.folder.exists():
            staged.rename(self.folder)
            return
        moves = [(self.folder / name, staged.parent / f".{at}") for at, name in enumerate(lost)]
        moves += [(staged / name, self.folder / name) for name in new]
        done = []
        try:
            for source, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                done.append((source, source.rename(target)))
        except BaseException:
            for source, target in reversed(done):
                target.rename(source)
            raise
