"""What the page's script needs to know to list a reader's characters, parties and fights."""

from collections.abc import Iterator

from rulecalc.model import Form, Game, RowsInput


def savers(game: Game, root: str) -> list[dict[str, object]]:
    """The calculators that save. Those whose characters can join a list of rows make parties."""
    joining = {game.calculator(taken) for it in game.calculators.values() for taken in _joining(it.form)}
    return [
        {
            "game": game.id,
            "gameName": game.name,
            "ids": [calculator.id, *calculator.was],
            "saves": calculator.saves,
            "href": root + game.address(calculator),
            "joins": calculator in joining,
            "isFight": bool(calculator.rosters),
        }
        for calculator in game.calculators.values()
        if calculator.saves
    ]


def _joining(form: Form) -> Iterator[str]:
    for field in form.inputs:
        if isinstance(field, RowsInput):
            yield from (intake.calculator.text for intake in field.form.takes if not field.loop)
            yield from _joining(field.form)
