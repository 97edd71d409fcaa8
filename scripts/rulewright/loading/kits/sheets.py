"""The sheet and the trackers' panels that follow from kits, where the author has written none."""

from collections.abc import Iterator, Sequence

from rulecalc.fields import read_scalar
from rulewright.loading.kits.merging import items_of, merged_form, section_of
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import YamlNode


def own_parts(form: YamlNode) -> Iterator[tuple[str, YamlNode]]:
    """The inputs and values that an author wrote for readers to see, other than kits."""
    for section in ("inputs", "values"):
        for name, part in section_of(form, section).items():
            show = part.members.get("show")
            if not ("kit" in part.members or (show and show.value == "hidden")):
                yield name, part


def whole_sheet(
    calculator: YamlNode,
    forms: Sequence[YamlNode],
    given: list[YamlNode],
    kit_ids: set[str],
    source: SourceFile,
) -> list[YamlNode]:
    """The author's blocks and those of the kits' that they lack; or, if there are none, a block for all."""
    blocks = _by_name(given, source)
    if written := items_of(calculator, "sheet"):
        shown = set(_links(written, "show"))
        placed = set(_links(written, "actions"))
        lacking = [block for block in blocks if shown.isdisjoint(_links([block], "show"))]
        for block in (block for block in lacking if "actions" in block.members):
            block.members["actions"].value = [
                it for it in items_of(block, "actions") if it.value not in placed
            ]
        return written + lacking
    pools = {name for form in forms for name, it in section_of(form, "let").items() if "pool" in it.members}
    blocks.sort(key=lambda block: pools.isdisjoint(_links([block], "show")))  # Play needs them first.
    own = {name: part for form in forms for name, part in own_parts(form) if name not in kit_ids}
    texts = [name for name, part in own.items() if _is_on(part, "long")]
    lists = [name for name, part in own.items() if "tracker" in part.members]
    values = [name for form in forms for name in section_of(form, "values") if name in own]
    asked = [
        name for name, part in own.items() if name not in texts + lists + values and not _is_on(part, "more")
    ]
    rows = {
        name
        for form in forms
        for name, part in section_of(form, "inputs").items()
        if "inputs" in part.members
    }
    at = next((at for at, it in enumerate(blocks) if at and rows & set(_links([it], "show"))), len(blocks))
    made = [
        {"name": "Details", "show": values + asked + lists},
        {"name": "Notes", "show": texts, "edit": "true"},
    ]
    first, last = ([calculator.standing_for(block)] if block["show"] else [] for block in made)
    return _by_name([*blocks[:at], *first, *blocks[at:], *last], source)


def _by_name(blocks: list[YamlNode], source: SourceFile) -> list[YamlNode]:
    """Blocks with one name become one, as those of several pools do."""
    found: dict[str, YamlNode] = {}
    for block in blocks:
        name = str(block.follow(("name",)).value)
        found[name] = merged_form(block, found[name], source) if name in found else block
    return [block for block in found.values() if items_of(block, "show")]


def _links(blocks: list[YamlNode], key: str) -> Iterator[str]:
    return (str(link.value) for block in blocks for link in items_of(block, key))


def _is_on(part: YamlNode, key: str) -> bool:
    return key in part.members and read_scalar("toggle", str(part.members[key].value)) is True
