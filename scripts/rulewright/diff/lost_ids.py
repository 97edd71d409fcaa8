"""Ids that links and saved characters may hold, and that an edit leaves leading nowhere."""

from collections.abc import Container, Iterable, Iterator

from rulecalc.model import (
    Calculator,
    Check,
    ChoiceInput,
    Collection,
    Entry,
    Form,
    Game,
    Input,
    Named,
    RowsInput,
    Ruling,
    follow,
)
from rulewright.comparing.outline import has_own_id
from rulewright.comparing.pairing import Pair, ids_of, pair_up, paired_things
from rulewright.diff.findings import Finding

_ANSWERS = "saved characters and share links that answer it"
_CHOICES = "saved characters and share links that chose it"


def lost_ids(old: Game, new: Game) -> Iterator[Finding]:
    for kind, pair in paired_things(old, new):
        if pair.old is None:
            continue
        yield from _lost_of_pair(kind, pair, _holders(pair.old))
        if isinstance(pair.old, Ruling) and isinstance(pair.new, Ruling):
            what, fix = f"Ruling {pair.new.name}: reading", "To rename it, keep its id and change its label."
            yield from _lost_keys(
                what, pair.old.readings, pair.new.readings, f"GMs' settings, {_CHOICES}", fix
            )
        if isinstance(pair.old, Calculator) and isinstance(pair.new, Calculator):
            place = f"Calculator {pair.new.name}"
            yield from _in_form(place, pair.old.form, pair.new.form, (old, new) if pair.old.saves else None)


def _holders(thing: Named) -> str:
    match thing:
        case Entry():
            return f"links to it, and any {_CHOICES}"
        case Collection():
            return "links to it and to its entries, and any saved characters that chose one"
        case Calculator():
            return "its share links" + f" and every saved {thing.saves}" * bool(thing.saves)
        case Ruling() if thing.readings:
            return "links to it, and GMs' settings, saved characters and share links that chose a reading"
    return "links to it"


def _lost_of_pair(kind: str, pair: Pair[Named] | Pair[Input], holders: str) -> Iterator[Finding]:
    old, new = pair.old, pair.new
    lost = [key for key in ids_of(old) if not new or key not in ids_of(new)] if old else []
    if not lost:
        return
    was = f"was: [{', '.join([*(new.was if new else ()), *lost])}]"
    fix = f"Give '{new.id}' the line {was}" if new else f"If something replaces it, give that the line {was}"
    names = " and ".join(f"'{key}'" for key in lost)
    yield Finding(f"{kind} {names} is gone, which would orphan {holders}.", details=(Finding(fix),))


def _options(choice: ChoiceInput) -> list[str]:
    return [*choice.options, *(former for ids in choice.former_options.values() for former in ids)]


def _lost_keys(
    what: str, old: Iterable[str], new: Container[str], holders: str, fix: str
) -> Iterator[Finding]:
    for key in old:
        if key not in new:
            yield Finding(f"{what} '{key}' is gone, which would orphan {holders}.", details=(Finding(fix),))


def _in_form(place: str, old: Form, new: Form, games: tuple[Game, Game] | None) -> Iterator[Finding]:
    """`games`, the old and the new, is given only if the calculator saves, and so holds waivers."""
    if games:
        yield from _lost_checks(place, _all_checks(games[0], old), _all_checks(games[1], new))
    for pair in pair_up({part.id: part for part in old.inputs}, {part.id: part for part in new.inputs}):
        yield from _lost_of_pair(f"{place}: input", pair, _ANSWERS)
        before, after = pair.old, pair.new
        if before is None or after is None:
            continue
        inside = f"{place}, {after.label}"
        if type(before) is not type(after):
            yield Finding(f"{place}: input '{after.id}' has changed type, so {_ANSWERS} may not fit it.")
        elif isinstance(before, RowsInput) and isinstance(after, RowsInput):
            yield from _in_form(inside, before.form, after.form, games)
        elif isinstance(before, ChoiceInput) and isinstance(after, ChoiceInput):
            if not after.source:
                fix = "If another option replaces it, write that one as {label: ..., was: [the old id]}."
                yield from _lost_keys(f"{inside}: option", _options(before), _options(after), _CHOICES, fix)
            if games:
                yield from _lost_checks(inside, before.option_checks, after.option_checks)


def _all_checks(game: Game, form: Form) -> tuple[Check, ...]:
    """Its own, and those that it gains under `uses`."""
    forms = [form]
    for user in forms:
        used = (follow(use.calculator.text, game.calculators) for use in user.uses)
        forms += [it.form for it in used if it and it.form not in forms]
    return tuple(check for each in forms for check in each.checks)


def _lost_checks(place: str, old: tuple[Check, ...], new: tuple[Check, ...]) -> Iterator[Finding]:
    kept = {check.id for check in new}
    for check in old:
        if check.id not in kept and check.kind in ("illegal", "incomplete"):
            name = check.id if has_own_id(check) else check.must.text
            fix = "keep its id" if has_own_id(check) else "waivers must be given again; an id prevents this"
            yield Finding(
                f"{place}: check '{name}' is gone, which would orphan GMs' waivers of it.",
                details=(Finding(f"If the check is only reworded, {fix}."),),
            )
