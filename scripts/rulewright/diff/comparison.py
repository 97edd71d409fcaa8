"""A project's rules, compared with those at a git revision."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulecalc.errors import Fault
from rulewright.diff.change_sections import change_sections
from rulewright.diff.findings import Finding, GameReport, Report, Section
from rulewright.diff.lost_ids import lost_ids
from rulewright.diff.results import ResultFindings, results
from rulewright.diff.revision import resolve, write_rules
from rulewright.loading import LoadedGame, Message, Project, load_project
from rulewright.loading.folder import RULES_FOLDER, game_folders
from rulewright.loading.project import SoundGame

_AT_RISK = "Saved characters and links at risk"
_ERRORS = "Errors"


def compare(root: Path, revision: str, progress: Callable[[str], object]) -> Report:
    commit = resolve(root, revision)
    cache: dict[str, SoundGame] = {}
    project = load_project(root, check=False, cache=cache)
    with TemporaryDirectory() as folder:
        write_rules(project.root, commit, Path(folder))
        earlier = load_project(Path(folder), check=False, cache=cache)
        old_ids = game_folders(earlier.root, [])
    new_ids = game_folders(project.root, [])
    reports = []
    for game_id in sorted({*old_ids, *new_ids}):
        old, new = earlier.games.get(game_id), project.games.get(game_id)
        name = loaded.game.name if (loaded := new or old) else game_id
        if game_id not in new_ids:
            sections = list(_removed(game_id, name))
        elif not new:
            sections = [_errors("Not compared: its files have errors", _about(game_id, project))]
        elif game_id not in old_ids:
            sections = [_errors(_ERRORS, map(new.explain, new.faults_but_for_examples())), _added(new)]
        elif not old:
            errors = _errors("Not compared: its files had errors at that revision", _about(game_id, earlier))
            sections = [replace(errors, failing=False)]
        else:
            sections = _compared(old, new, progress)
        if sections := [section for section in sections if section.findings]:
            reports.append(GameReport(name, tuple(sections)))
    if strays := [message for message in project.messages if _game_of(message) not in new_ids]:
        reports.append(GameReport(RULES_FOLDER, (_errors(_ERRORS, strays),)))
    return Report(revision if commit.startswith(revision) else f"{revision} ({commit[:7]})", tuple(reports))


def _compared(old: LoadedGame, new: LoadedGame, progress: Callable[[str], object]) -> list[Section]:
    # As text, because order counts: a formula can ask for the first entry of a collection.
    if old is new or json.dumps(old.data) == json.dumps(new.data):
        return []
    progress(new.game.name)
    edits = [section for section in change_sections(old.game, new.game) if section.findings]
    faults = new.faults_but_for_examples()
    if _spoil_results(faults):
        found = ResultFindings(moved=[Finding("Not compared, until the errors are mended.")])
    elif _spoil_results(old.faults_but_for_examples()):
        found = ResultFindings(moved=[Finding("Not compared: the rules had errors at that revision.")])
    else:
        found = results(old, new, {*_words(each for section in edits for each in section.findings)})
    if edits and found.tried and not found.moved and not found.no_longer_legal:
        found.moved.append(Finding(f"None, in {found.tried:,} sets of answers."))
    return [
        _errors(_ERRORS, map(new.explain, faults)),
        Section(_AT_RISK, tuple(lost_ids(old.game, new.game)), alarming=True),
        Section("Examples that stop being legal", tuple(found.no_longer_legal), alarming=True),
        *edits,
        Section("Results that move", tuple(found.moved)),
    ]


def _spoil_results(faults: Iterable[Fault]) -> bool:
    """The engine runs only rules that have passed the checker, but a dangling link in prose does no harm."""
    return any(fault.path[-1:] not in (("text",), ("summary",)) for fault in faults)


def _words(findings: Iterable[Finding]) -> Iterator[str]:
    for finding in findings:
        text = f"{finding.text} {finding.before or ''} {finding.after or ''}"
        # An id's parts count too: the table `wizard_levels` is likely to matter to a `wizard`.
        yield from re.findall(r"(?<!\w)-\d+|\w+", f"{text} {text.replace('_', ' ')}")
        yield from _words(finding.details)


def _added(new: LoadedGame) -> Section:
    game = new.game
    held = (
        Finding(f"{kind.capitalize()}: {', '.join(thing.name for thing in things.values())}")
        for kind, things in game.kinds.items()
        if things and kind not in ("rules", "collections")
    )
    return Section("Added", (Finding(f"Game {game.name} ({game.id})", details=tuple(held)),))


def _removed(game_id: str, name: str) -> Iterator[Section]:
    warning = Finding(
        f"Game '{game_id}' is gone, which would orphan every link to it and every character saved for it.",
        details=(Finding("To rename a game, keep its folder's name and change only the name in game.yaml."),),
    )
    yield Section(_AT_RISK, (warning,), alarming=True)
    yield Section("Removed", (Finding(f"Game {name} ({game_id})"),))


def _game_of(message: Message) -> str:
    return message.place.file.partition("/")[2].partition("/")[0]


def _about(game_id: str, project: Project) -> list[Message]:
    return [message for message in project.messages if _game_of(message) == game_id]


def _errors(title: str, messages: Iterable[Message]) -> Section:
    findings = tuple(Finding(f"{message.place}: {message.text}") for message in sorted(set(messages)))
    return Section(title, findings, alarming=True, failing=True)
