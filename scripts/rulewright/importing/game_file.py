"""game.yaml: written for a new game, and afterwards only added to."""

from rulewright.importing.destination import Destination
from rulewright.importing.front_matter import Settings, flat, listed, read_settings, within
from rulewright.importing.text import read_text
from rulewright.importing.yaml_text import as_comment, dump, edited

_ADVICE = "Under 'credits', say who wrote the game, and under what licence these rules are published."


def write_game_file(destination: Destination, about: Settings, order: dict[str, list[str]]) -> None:
    """`about` holds the keys that the sources suggest."""
    plan = destination.plan
    if not destination.game:
        game = {
            "format": 1,
            **about,
            "order": {kind: ids for kind, ids in order.items() if ids != sorted(ids)},
        }
        text = dump({key: value for key, value in game.items() if value})
        plan.amend("game.yaml", text + as_comment(_ADVICE) * (not about.get("credits")))
        return
    name = "game.yaml" if (plan.folder / "game.yaml").is_file() else "game.yml"
    text = before = read_text(plan.folder / name, name)
    written = read_settings(text, ".yaml") or {}
    for kind, ids in order.items() if "extends" not in written else ():
        given = [*map(flat, listed(within(written, "order", kind)))]
        existing = [it for it in destination.game.kinds[kind] if destination.stays(kind, it)]
        staying = [it for it in given or existing if it in ids or _stays(destination, kind, it)]
        merged = _merged(staying, ids, plan.ledger.order.get(kind, []), is_listed=bool(given))
        if merged != given and (given or merged != sorted(merged)):
            text = edited(text, {kind: merged or None}, "order")
    dice = {
        key: it
        for key, it in about.get("dice", {}).items()
        if key == "joined" or not within(written, "dice", key)
    }
    if any(within(written, "dice", key) != it for key, it in dice.items()):
        text = edited(text, dice, "dice")
    if text != before:
        plan.amend(name, text)


def _stays(destination: Destination, kind: str, listed_id: str) -> bool:
    other, _, thing_id = listed_id.rpartition("/")
    return destination.stays(other or kind, thing_id)


def _merged(staying: list[str], ids: list[str], earlier: list[str], *, is_listed: bool) -> list[str]:
    """The sources' order, unless the author has rearranged what came from them."""
    common = set(staying) & set(earlier)
    is_rearranged = is_listed and [it for it in staying if it in common] != [
        it for it in earlier if it in common
    ]
    if is_rearranged or not common & set(ids):
        return [*dict.fromkeys([*staying, *ids])]
    merged = [*ids]
    for at, other in enumerate(staying):
        if other not in merged:
            merged.insert(merged.index(staying[at - 1]) + 1 if at else 0, other)
    return merged
