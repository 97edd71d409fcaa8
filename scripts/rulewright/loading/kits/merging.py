"""What a kit gives, with the author's own parts laid over it: by id, and key by key."""

from collections.abc import Container

from rulewright.loading.shorthand import ungroup_inputs
from rulewright.loading.source import SourceFile
from rulewright.loading.yaml_node import YamlNode

Members = dict[str, YamlNode]
CELLS = ("inputs", "values", "let", "rolls", "uses")
"""The sections of a form that share one set of ids."""
_VALUES = ("values", "let")
_RIVALS = ({"is", "say", "sum", "tally", "cases"}, {"options", "from"})
_KIT_FIRST = ("changes", "sum", "tally", "checks", "option_checks", "takes", "migrations")
LINK_LISTS = ("effects", "rests_on", "was", "buttons", "actions", "show", "line", "panel", "fresh", "public")
"""Lists in which the author's members come first, and none is repeated."""


def merged_form(given: YamlNode, own: YamlNode, source: SourceFile) -> YamlNode:
    """`given` is the kit's. An id that the author uses for another sort of part is wholly the author's."""
    for form in (given, own):
        ungroup_inputs(form, source)
    for section in CELLS:
        for name in section_of(own, section):
            for other in (other for other in CELLS if other != section):
                part = section_of(given, other).pop(name, None)
                if part and section in _VALUES and other in _VALUES:
                    given.members.setdefault(section, given.holding({})).members[name] = part
    members = dict(own.members)
    for key, part in given.members.items():
        if key.endswith("!"):  # The kit has worked the author's own into it.
            members[key.removesuffix("!")] = part
        else:
            members[key] = _merged(part, members[key], key, source) if key in members else part
    return own.holding(members)


def merged_part(given: YamlNode, own: YamlNode, section: str, source: SourceFile) -> YamlNode:
    """One input, value, action or check."""
    if own.blank:
        return given
    if section in _VALUES:
        given, own = (it if isinstance(it.value, dict) else it.holding({"is": it}) for it in (given, own))
    if not (isinstance(given.value, dict) and isinstance(own.value, dict)) or _is_other_sort(given, own):
        return own
    displaced = {
        key for rivals in _RIVALS if rivals & own.members.keys() for key in rivals - own.members.keys()
    }
    displaced |= {"so_far", "keys"} if {"sum", "tally"} <= displaced and section in _VALUES else set()
    kept = given.holding({key: part for key, part in given.members.items() if key not in displaced})
    return merged_form(kept, own, source)


def _is_other_sort(given: YamlNode, own: YamlNode) -> bool:
    def sort_of(part: YamlNode, otherwise: object) -> object:
        said = part.members.get("kit") or part.members.get("type")
        return said.value if said else otherwise

    sort = sort_of(given, "choice")
    return sort_of(own, sort) != sort


def _merged(given: YamlNode, own: YamlNode, key: str, source: SourceFile) -> YamlNode:
    if key == "effects" and isinstance(own.value, str):
        own = own.holding([own])
    if isinstance(given.value, list) and isinstance(own.value, list):
        return own.holding(_merged_list(given.value, own.value, key, source))
    if not (isinstance(given.value, dict) and isinstance(own.value, dict)):
        return own
    if key in ("tracker", "play"):
        return merged_form(given, own, source)
    theirs, ours = given.value, own.value
    order = [*ours, *theirs]
    if key in ("inputs", "asks"):  # The kit's main questions, then the author's, then the kit's others.
        order = [
            name for name, part in theirs.items() if part.members.keys().isdisjoint({"more", "kit"})
        ] + order
    return own.holding(
        {
            name: merged_part(theirs[name], ours[name], key, source)
            if name in theirs and name in ours
            else ours.get(name) or theirs[name]
            for name in order
        }
    )


def _merged_list(given: list[YamlNode], own: list[YamlNode], key: str, source: SourceFile) -> list[YamlNode]:
    if key in LINK_LISTS:
        return own + [member for member in given if member.value not in [it.value for it in own]]
    if key not in _KIT_FIRST:
        return own
    by_id = {id_of(member): member for member in own if id_of(member)}
    laid = [
        merged_part(member, by_id[id_of(member)], key, source) if id_of(member) in by_id else member
        for member in given
    ]
    return laid + [member for member in own if not id_of(member) or id_of(member) not in map(id_of, given)]


def drop(node: YamlNode, ids: Container[str]) -> set[str]:
    """Take the parts with these ids out of what a kit gives, and say which ids it had."""
    had: set[str] = set()
    for key, section in node.members.items():
        if isinstance(section.value, dict) and key in (*CELLS, "actions", "asks"):
            had |= section.value.keys()
            section.value = {name: part for name, part in section.value.items() if name not in ids}
        elif isinstance(section.value, list) and key == "checks":
            had |= set(map(id_of, section.value))
            section.value = [check for check in section.value if id_of(check) not in ids]
        elif isinstance(section.value, list) and key in (*LINK_LISTS, "ends_turn"):
            section.value = [link for link in section.value if str(link.value) not in ids]
        for inner in section.value if isinstance(section.value, list) else [section]:
            had |= drop(inner, ids)
    return had


def section_of(form: YamlNode, key: str) -> Members:
    return form.members[key].members if key in form.members else {}


def items_of(form: YamlNode, key: str) -> list[YamlNode]:
    listed = form.members[key].value if key in form.members else None
    return listed if isinstance(listed, list) else []


def id_of(member: YamlNode) -> str:
    return str(member.members["id"].value) if "id" in member.members else ""
