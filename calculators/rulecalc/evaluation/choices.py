"""Reading the answer to a choice."""

from collections.abc import Iterable, Sequence

from rulecalc import limits
from rulecalc.evaluation.answers import ROW_ID, as_answer, as_choices
from rulecalc.evaluation.game_values import CollectionValue, Fields, GameValues
from rulecalc.evaluation.inputs import Answer, ProblemKind, former_ids
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.run import Env
from rulecalc.language.display import show
from rulecalc.language.values import (
    TYPED_IN,
    Item,
    Value,
    as_list,
    as_whole,
    distinct_members,
)
from rulecalc.model.form import ChoiceInput
from rulecalc.model.records import Record
from rulecalc.model.source import JsonNode


def offered(field: ChoiceInput, env: Env) -> tuple[Value, ...]:
    if not field.source:
        return tuple(
            Item.named(option, label, field.former_options.get(option, ()))
            for option, label in field.options.items()
        )
    options = as_list(env.evaluate(field.source))
    env.run.spend(len(options))
    return distinct_members(options)


def read_choice(field: ChoiceInput, answer: Answer, env: Env) -> Value:
    wanted = as_choices(field.default if answer.given is None else answer.given, field.many)
    if wanted is None or len(wanted) > (limits.ROWS if field.many else 1):
        answer.refuse(field, f"{field.label} should be {'a list of ids' if field.many else 'one id'}.")
    wanted = [stored for stored in wanted if stored != field.blank]
    if field.count:
        answer.count = max(0, as_whole(env.evaluate(field.count)))
        if not answer.count and not wanted:
            return ()
    answer.options = offered(field, env)
    is_gone = all(stored.startswith(ROW_ID) and _match(stored, answer.options) is None for stored in wanted)
    if field.settles and is_gone:
        wanted = as_choices(as_answer(env.evaluate(field.settles)), field.many) or []
    for stored in wanted:
        _take(stored, field, answer, env)
    if field.many:
        _check_count(field, answer)
        return tuple(answer.chosen)
    if answer.unused and not (field.optional and wanted[0].startswith(ROW_ID)):
        raise Pending(field.label)
    if not answer.chosen and not field.optional:
        answer.refuse(field, f"{field.label}: choose one.", "incomplete")
    return answer.chosen[0] if answer.chosen else None


def _take(stored: str, field: ChoiceInput, answer: Answer, env: Env) -> None:
    options, game_values = answer.options or (), env.run.game_values
    typed = stored.removeprefix(TYPED_IN).strip() if stored.startswith(TYPED_IN) else ""
    env.run.spend(len(options) >> 2)
    option = _match(typed or stored, options)
    if option is None and stored.startswith(ROW_ID):
        answer.unused[stored] = "Gone"
        kind: ProblemKind = "note" if field.optional else "incomplete"
        answer.flag(kind, f"{field.label}: what you chose is gone, or no longer on offer. Choose again.")
        return
    if option is None:
        collections = _collections(options, game_values) if field.source else []
        candidates = [
            found for source in collections if (found := _match(typed or stored, source.contents()))
        ]
        if len(candidates) == 1 and (options or not typed):
            option = candidates[0]
            answer.flag("illegal", _not_offered(field, option, env), waiver=f"offer:{option}")
        elif typed and field.other:
            option = _typed_in(typed, collections[0] if options and collections else None)
        else:
            answer.unused[stored] = typed or game_values.name_for(stored)
            answer.flag(
                "unknown", f"{field.label}: “{answer.unused[stored]}” is not on offer, and is not counted."
            )
            return
    if typed and isinstance(option, Item) and option.entry and _match(typed, option.entry.aliases):
        answer.flag("note", f"{field.label}: “{typed}” is taken as another name for {show(option)}.")
    if option in answer.chosen:
        answer.flag("note", f"{field.label}: {show(option)} is given twice, and counts once.")
    else:
        answer.chosen.append(option)


def _not_offered(field: ChoiceInput, option: Value, env: Env) -> str:
    if field.not_offered:
        return env.with_names({"option": option}).say(field.not_offered, "…")
    return f"{field.label}: {show(option)} is not on offer here."


def _match(wanted: str, options: Sequence[Value]) -> Value:
    if wanted in options:
        return options[options.index(wanted)]
    if wanted.startswith(ROW_ID):
        if found := [option for option in options if str(option) == wanted]:
            return found[0]
        # A row that has gone is not sought by name, since the others' names may rest on this very choice.
        options = [option for option in options if not str(option).startswith(ROW_ID)]
    folded = wanted.casefold()
    for spellings in (former_ids, _spellings):
        for option in options:
            if any(folded == spelling.casefold() for spelling in spellings(option)):
                return option
    return None


def _spellings(option: Value) -> Iterable[str]:
    entry = option.entry if isinstance(option, Item) else None
    return (
        str(option),
        show(option),
        *((entry.written_name, entry.abbreviation, *entry.aliases) if entry else ()),
    )


def _collections(options: Sequence[Value], game_values: GameValues) -> list[CollectionValue]:
    """Where an answer that is no longer on offer may still be found, so that it goes on counting."""
    sources = {
        option.entry.collection: None for option in options if isinstance(option, Item) and option.entry
    }
    return [
        game_values.collection(collection)
        for collection in (sources if options else game_values.game.collections)
    ]


def _typed_in(name: str, source: CollectionValue | None) -> Item:
    item = Item.named(name.casefold(), name)
    item.custom = True
    if source:
        item.fields = Fields(
            source.game_values,
            name,
            Record.read(JsonNode({}, ()), source.collection.fields),
            item,
        )
    return item


def _check_count(field: ChoiceInput, answer: Answer) -> None:
    if answer.count is None:
        return
    missing = answer.count - len(answer.chosen)
    if missing < 0:
        message = f"{field.label}: you may choose {answer.count}, and have {len(answer.chosen)}."
        answer.flag("illegal", message, waiver="extra")
    elif missing and not field.optional:
        answer.flag(
            "incomplete", f"{field.label}: choose {missing}{' more' * bool(answer.chosen)}.", waiver="count"
        )
