"""Choices: a few options as buttons, many as a list to search."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rulecalc.commands.answering import takes_one
from rulecalc.evaluation.choices import offered
from rulecalc.evaluation.filled_form import FilledForm
from rulecalc.evaluation.inputs import Answer
from rulecalc.evaluation.problems import option_failures
from rulecalc.evaluation.scope import attempt
from rulecalc.language.display import show
from rulecalc.language.values import Item, Value, answer_for
from rulecalc.model.form import ChoiceInput
from rulecalc.model.records import Entry
from rulecalc.names import matches
from rulecalc.view.context import ViewContext
from rulecalc.view.markup import Content, Html, box_names, el
from rulecalc.view.option_results import MOST_OPTIONS, compare_button, is_compared, result_with
from rulecalc.view.summaries import plain_summary

FEW = 9


class Option(NamedTuple):
    stored: str
    name: str
    chosen: bool
    note: str = ""
    about: str = ""
    why_not: str = ""
    would_be: str = ""


def choice_control(context: ViewContext, filled: FilledForm, field: ChoiceInput, answer: Answer) -> Content:
    name = filled.prefix + field.id
    options = answer.options
    if options is None and not answer.flags and answer.count is None:
        return el("p.help", _waiting(filled, field))
    if options is None:
        options = () if answer.count == 0 else _offered_anyway(filled, field)
    listed = list(dict.fromkeys([*options, *answer.chosen]))
    held = len(answer.chosen) + len(answer.unused)
    single = takes_one(field, answer)

    def drawn(shown: list[Value], described: bool) -> Iterator[Html]:
        found = list(_options(context, filled, field, answer, shown, described))
        if is_compared(context, name, field):
            result = result_with(context, name)
            found[:MOST_OPTIONS] = [it._replace(would_be=result(it.stored)) for it in found[:MOST_OPTIONS]]
        for option in sorted(found, key=lambda option: described and bool(option.why_not)):
            identity = context.id("option", f"{name}.{option.stored}")
            yield _option_html(identity, filled.by_number(name), name, single, option)

    own = _own_words(context, name, field) if field.other else None
    comparer = compare_button(context, filled, field) if listed else None
    if len(listed) <= FEW:
        explained = single and context.calculator.steps and context.state.mode != "play"
        about = [plain_summary(context.game, entry) for entry in _entries(answer)] if explained else []
        nothing = None if listed or held or own else el("p.help", "There is nothing to choose.")
        return [
            el("div.options", drawn(listed, False)),
            nothing,
            own,
            comparer,
            (el("p.help", text) for text in about if text),
        ]

    def searchable() -> Content:
        typed = context.state.searches.get(name, "")
        found = [option for option in listed if _matches(typed, option)]
        box = el(
            "input.search-box",
            type="search",
            id=context.id("search", name),
            value=typed,
            placeholder="Search",
            aria_label=f"Search {field.label}",
            data_types="search",
            data_for=name,
        )
        return [
            box,
            el(
                "div.options.scrolling",
                drawn(found, True),
                None if found else el("p.help", "Nothing matches."),
            ),
            own,
        ]

    names = ", ".join([*map(show, answer.chosen), *answer.unused.values()])
    summary = [
        el("span.unseen", f"{field.label}: "),
        el("span", names) if names else el("span.label", field.blank or "Choose…"),
    ]
    links = [[context.link(entry), " "] for entry in _entries(answer) if not entry.named_only]
    return [
        context.fold("picker", name, summary, searchable),
        comparer,
        el("p.help.read", "Read: ", links) if links else None,
    ]


def _waiting(filled: FilledForm, field: ChoiceInput) -> str:
    return str(getattr(filled.result(field.id), "words", ""))


def _offered_anyway(filled: FilledForm, field: ChoiceInput) -> tuple[Value, ...]:
    """For an answer of the wrong shape, which the reader needs the options to replace."""
    return attempt(filled.run, field.path, lambda: offered(field, filled.env_of(field.id)), ())


def _entries(answer: Answer) -> list[Entry]:
    return [option.entry for option in answer.chosen if isinstance(option, Item) and option.entry]


def _matches(typed: str, option: Value) -> bool:
    entry = option.entry if isinstance(option, Item) else None
    return matches(typed, " ".join([show(option), *((entry.abbreviation, *entry.aliases) if entry else ())]))


def _options(
    context: ViewContext,
    filled: FilledForm,
    field: ChoiceInput,
    answer: Answer,
    shown: list[Value],
    described: bool,
) -> Iterator[Option]:
    can_be_blank, is_blank = field.optional and not field.many, not answer.chosen and not answer.unused
    stand_in = _stand_in(filled, field) if can_be_blank else None
    if can_be_blank and shown and stand_in not in shown:
        yield Option("", field.blank or "None", is_blank)
    for option in shown:
        chosen = option in answer.chosen or (is_blank and option == stand_in)
        entry = option.entry if isinstance(option, Item) else None
        failures = option_failures(field, option, filled) if field.option_checks else []
        yield Option(
            "" if option == stand_in else answer_for(option),
            show(option),
            chosen,
            filled.say(field.note, option=option),
            plain_summary(context.game, entry) if entry and described else "",
            " ".join(failure.message for failure in failures if failure.kind == "illegal"),
        )
    for stored, name in answer.unused.items():
        yield Option(stored, name, True, "not counted")


def _stand_in(filled: FilledForm, field: ChoiceInput) -> Value:
    """The option that choosing nothing amounts to."""
    if not (formula := field.blank_as):
        return None
    return attempt(filled.run, formula.path, lambda: filled.env().evaluate(formula), None)


@lru_cache(maxsize=2048)
def _option_html(identity: str, numbered: str, name: str, single: bool, option: Option) -> Html:
    # One that breaks a rule can still be chosen, and is then flagged: the GM may waive the rule.
    return el(
        "label.option.chosen"
        if option.chosen
        else "label.option.barred"
        if option.why_not
        else "label.option",
        el(
            "input",
            type="radio" if single else "checkbox",
            id=identity,
            **box_names(numbered, name),
            value=option.stored,
            checked=option.chosen,
        ),
        el(
            "span",
            el("b", option.name),
            option.note and [" ", el("small", option.note)],
            option.would_be and [" ", el("small.would-be", option.would_be)],
            option.about and [" ", el("small.about", option.about)],
            [" ", el("small.why", option.why_not)] if option.why_not and not option.chosen else None,
        ),
    )


def _own_words(context: ViewContext, name: str, field: ChoiceInput) -> Html:
    box = el(
        "input",
        type="text",
        id=context.id("other", name),
        placeholder="Or type your own",
        aria_label=f"{field.label}: type your own",
        data_other=name,
    )
    add = el("button.button", "Add", type="button", data_add_other=True, aria_label=f"Add to {field.label}")
    return el("div.own-words", box, add)
