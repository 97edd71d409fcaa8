"""The rulings that a result rests on, and the switches between their readings."""

from collections import Counter

from rulecalc.evaluation.game_values import values_of
from rulecalc.model.game import Game
from rulecalc.model.rulebook import Ruling
from rulecalc.view.context import ViewContext, counted, tool
from rulecalc.view.markup import Content, Html, as_id, el


def rests_on(context: ViewContext) -> Content:
    rulings, readings = context.result.rests_on, context.filled.run.readings
    if not rulings:
        return None
    switches = [ruling for ruling in rulings if ruling.readings]
    game = context.game
    changed = [ruling for ruling in switches if readings[ruling.id] != game.book_reading(ruling)]

    def listed() -> Content:
        items = (
            el("li", el(f"span.badge.{ruling.kind}", ruling.kind.capitalize()), " ", context.link(ruling))
            for ruling in rulings
        )
        return el("ul.rulings", items)

    def switchboard() -> Content:
        scope = "These answers keep their own readings." if context.pinned else _FOR_THE_GAME
        prefix = context.id("reading")
        return [
            el("p.help", scope),
            [_switch(game, prefix, ruling, ruling.name, readings[ruling.id]) for ruling in switches],
            el(
                "p.help",
                el("a", "All of this game’s readings", href=f"{context.root}{context.game.id}/rulings/"),
            ),
        ]

    kinds = Counter(ruling.kind for ruling in rulings)
    how_many = f"Rests on {' and '.join(counted(number, kind) for kind, number in kinds.items())}"
    in_force = "; ".join(ruling.readings[readings[ruling.id]] for ruling in changed)
    summary = [
        el("b", "Readings"),
        " ",
        el("small", f"Changed: {in_force}" if changed else "Switch how we read the book"),
    ]
    return el(
        "form.rests",
        context.fold("drawer", "rulings.", el("b", how_many), listed)
        if context.calculator.saves
        else [el("p.label", "Rests on"), listed()],
        context.fold("drawer", "readings.", summary, switchboard) if switches else None,
        method="dialog",
        autocomplete="off",
    )


_FOR_THE_GAME = "Your choice holds for all of this game’s pages and calculators, in this browser."


def all_switches(game: Game, root: str) -> Html:
    defaults = values_of(game).default_readings
    switches = (
        _switch(
            game,
            "rw-reading",
            ruling,
            el("a.link", ruling.name, href=root + game.address(ruling)),
            defaults[ruling.id],
        )
        for ruling in game.rulings.values()
        if ruling.readings
    )
    notice = el("div.notices", role="alert")
    return el(
        "form.calculator.readings",
        el("p.help", _FOR_THE_GAME),
        switches,
        el("div.buttons", tool("Copy link for the table", "share")),
        notice,
        data_readings=game.id,
        method="dialog",
        autocomplete="off",
    )


def _switch(game: Game, prefix: str, ruling: Ruling, title: Content, in_force: str) -> Html:
    options = (
        el(
            "label.option",
            el(
                "input",
                type="radio",
                id=f"{prefix}-{as_id(f'{ruling.id}.{reading}')}",
                name=f"rulings.{ruling.id}",
                value=reading,
                checked=reading == in_force,
                data_reading=ruling.id,
            ),
            el(
                "span",
                el("b", words),
                [" ", el("small", "our default")] if reading == game.book_reading(ruling) else None,
            ),
        )
        for reading, words in ruling.readings.items()
    )
    return el("fieldset.field.wide", el("legend.caption", el("span.name", title)), el("div.options", options))
