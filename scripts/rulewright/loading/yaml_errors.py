"""What the YAML parser's complaints mean, for someone who has never seen YAML."""

import re

import yaml

from rulewright.loading.limits import NESTING
from rulewright.loading.messages import quoted

Explanation = tuple[tuple[int, int], str]

QUOTE_IT = 'put the whole text in "straight quotes", or start it on the next line after a |'
CURLY_QUOTES = 'curly quotes round a value would become part of it; delete them, or use "straight quotes"'
TOO_DEEP = f"nested more than the limit of {NESTING} deep"
_LINE_UP = "line it up with the keys or list items that it belongs with"
_MEANINGS = {
    "*": "an alias, and aliases are not allowed",
    "&": "an anchor for an alias, and aliases are not allowed",
    "!": "a tag, and tags are not allowed",
    "[": "the start of a list",
    "{": "the start of a group of keys",
    "-": "a list item",
}
_PAIR = re.compile(r" *(?:- +)*(?P<key>[\w.+–-]+(?: or \w+)?):(?: +|$)")
_ITEM = re.compile(r" *(?:- +)*")
_KEY_WITHOUT_COLON = re.compile(r" *(?:- +)*(?P<key>\w[\w-]*) \{[a-z0-9_]+: ")
_CRAMPED_ITEM = re.compile(r"-[^\s\d-]")
_ITEM_NEEDS_SPACE = "a list item needs a space after its '-'"


def leading_mark(mark: str) -> str:
    meaning = f": YAML takes it for {_MEANINGS[mark]}" if mark in _MEANINGS else ""
    return f"unquoted text cannot start with '{mark}'{meaning}; {QUOTE_IT}"


def needs_colon(key: str) -> str:
    return f"{quoted(key)} needs a colon after it"


def explain_syntax(error: yaml.MarkedYAMLError, lines: list[str]) -> Explanation:
    problem, context = error.problem or "", error.context or ""
    at, opened = (
        _position(error.problem_mark, lines),
        _position(error.context_mark or error.problem_mark, lines),
    )
    if "nesting" in problem:
        return at, TOO_DEEP
    if "quoted scalar" in context:
        if "escape" in problem or "hexdecimal" in problem:
            return at, "inside double quotes a backslash is special; double it, or use single quotes"
        return opened, "this quote is never closed; add the closing quote"
    if found := _KEY_WITHOUT_COLON.match(lines[at[0]]):
        return (at[0], found.end("key")), needs_colon(found["key"])
    if "simple key" in context:
        return _missing_colon(opened, lines)
    if "flow" in context:
        return _in_brackets(at, opened, lines)
    if unclosed := _unclosed_quote(at[0], lines):
        return unclosed
    line = lines[at[0]]
    start = _value_start(line)
    if "mapping values" in problem:
        return _stray_colon(at, lines)
    if "directive" in context + problem:
        return opened, leading_mark("%")
    if at[1] >= start and line[start:] and (at[1] > _indent(line) or "expected" not in problem):
        return _bad_start((at[0], start), line) or (
            at,
            f"this is not valid YAML ({problem}); {QUOTE_IT}",
        )
    return _indentation(at[0], lines)


def _position(mark: yaml.Mark | None, lines: list[str]) -> tuple[int, int]:
    if mark is None:
        return 0, 0
    return (mark.line, mark.column) if mark.line < len(lines) else (len(lines) - 1, 0)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _above(number: int, lines: list[str]) -> int:
    """The nearest line above that is not blank or a comment; the line itself if there is none."""
    return next((n for n in reversed(range(number)) if lines[n].strip()[:1] not in ("", "#")), number)


def _indentation(number: int, lines: list[str]) -> Explanation:
    """The parser stumbles on a line, but it may be the one above that strayed."""
    if _CRAMPED_ITEM.match(lines[number], _indent(lines[number])):
        return (number, _indent(lines[number])), _ITEM_NEEDS_SPACE
    above = _above(number, lines)
    if above == _above(above, lines) and _indent(lines[above]) > _indent(lines[number]):
        return (above, _indent(lines[above])), f"this line's indentation does not fit; {_LINE_UP}"
    if (strayed := _strayed_heading(number, lines)) is not None:
        cause = f"this line's indentation does not fit with the lines below it; {_LINE_UP}"
        return (strayed, _indent(lines[strayed])), cause
    cause = f"the indentation of this line does not fit with line {above + 1}; find the one that strayed"
    return (number, _indent(lines[number])), f"{cause}, and {_LINE_UP}"


def _strayed_heading(number: int, lines: list[str]) -> int | None:
    """A heading out of line upsets the parser only where its group ends. Its own lines give it away."""
    below, wanted = number, _indent(lines[number])
    while (above := _above(below, lines)) != below:
        line = lines[above]
        if _PAIR.fullmatch(line) and below != number and not line.lstrip().startswith("-"):
            step = _indent(lines[below]) - _indent(line)
            astray = step < 2 and not lines[below].lstrip().startswith("- ")
            if (astray and _indent(line) > wanted) or (
                step > 2 and _indent(line) < wanted < _indent(lines[below])
            ):
                return above
        if _indent(line) <= wanted:
            break
        below = above
    return None


def _value_start(line: str) -> int:
    found = _PAIR.match(line) or _ITEM.match(line)
    return found.end() if found else 0


def _bad_start(at: tuple[int, int], line: str) -> Explanation | None:
    value = line[at[1] :].rstrip() or " "
    mark = value[0]
    if re.fullmatch(r"- +[0-9.]+", value):
        return at, f"a minus sign needs no space after it; write {value.replace(' ', '')}"
    if mark == "*" and value[1:2] == " " and at[1] == _indent(line):
        return at, "a list item starts with '- ', not '*'; if these lines are text, put a | after their key"
    if value.startswith("| ") and at[1] > _indent(line):
        return at, "the text after a | starts on the next line, indented by two more spaces"
    for opener, closer in ("{}", "[]"):
        if mark == opener and value.endswith(closer) and value.count(closer) > value.count(opener):
            return (at[0], len(line.rstrip()) - 1), f"this '{closer}' is one too many; delete it"
    if mark in "“‘„":
        return at, CURLY_QUOTES
    if mark in "\"'":
        return (
            at,
            "text that starts with a quote must end at the next one; start it on the next line after a |",
        )
    return (at, leading_mark(mark)) if mark in "*&![]{}|>@`%-?,:" else None


def _missing_colon(at: tuple[int, int], lines: list[str]) -> Explanation:
    if found := re.match(r"([\w-]+):\S", lines[at[0]][at[1] :]):
        return (at[0], at[1] + found.end(1)), f"{quoted(found[1] + ':')} needs a space after its colon"
    if _CRAMPED_ITEM.match(lines[at[0]], at[1]):
        return at, _ITEM_NEEDS_SPACE
    if found := re.match(r"[\w-]+ *([=;：]) *", lines[at[0]][at[1] :]):
        return (at[0], at[1] + found.start(1)), f"write a colon and a space after the key, not '{found[1]}'"
    if lines[at[0]].startswith("//", at[1]):
        return at, "a comment starts with '#', not '//'"
    return at, "expected 'key: value' here; add the colon, or indent the line if it continues the one above"


def _stray_colon(at: tuple[int, int], lines: list[str]) -> Explanation:
    line = lines[at[0]]
    pair = _PAIR.match(line)
    if not pair or pair.end("key") != at[1]:
        start = _value_start(line)
        colon = f"a colon followed by a space, or ending the line, cannot stand in unquoted text; {QUOTE_IT}"
        if re.fullmatch(r"[a-z0-9_]+: [-+]?\d+(, [a-z0-9_]+: [-+]?\d+)*", line[start:].rstrip()):
            colon = f"a colon makes a key here; write {{{line[start:].rstrip()}}}, or quote it if it is text"
        return _bad_start((at[0], start), line) or (at, colon)
    # The line is a sound `key: value`, which YAML took for more of the text on the line above.
    above = _above(at[0], lines)
    if not _PAIR.match(lines[above]) and _indent(lines[above]) <= _indent(line):
        keys = (n for n in reversed(range(above)) if _PAIR.match(lines[n]))
        owner = lines[next(keys, above)]
        if _indent(owner) < _indent(lines[above]) and owner[_value_start(owner) :].strip():
            return at, f"a colon followed by a space cannot stand in unquoted text; {QUOTE_IT}"
        return _missing_colon((above, _value_start(lines[above])), lines)
    return _indentation(at[0], lines)


def _in_brackets(at: tuple[int, int], opened: tuple[int, int], lines: list[str]) -> Explanation:
    line = lines[opened[0]]
    start = _value_start(line)
    if line[start:].startswith(("{{", "[[")) or re.match(
        r"\[.* for \w+ in |\{(\w+)\b.*: .* for \1 in ", line[start:]
    ):
        return (opened[0], start), leading_mark(line[start])
    for opener, closer in ("{}", "[]"):
        if line.count(opener) > line.count(closer) and line[opened[1] :].startswith(opener):
            return opened, f"this '{opener}' is never closed; add its '{closer}', or a missing comma"
    return at, (
        "inside braces or brackets, a comma is missing or a value holds one of , : [ ] { } ?; "
        "put that value in quotes, or write each key on a line of its own"
    )


def _unclosed_quote(before: int, lines: list[str]) -> Explanation | None:
    """A quote left open runs on to the next one, and the parser stumbles only there."""
    for number in reversed(range(before)):
        line = lines[number]
        start = _value_start(line)
        mark = line[start : start + 1]
        if mark in ('"', "'") and _PAIR.match(line):
            between = "".join(lines[number:before]).replace('\\"', "")
            if between.count(mark) == 1 and mark in lines[before]:
                return (number, start), "this quote is never closed; add the closing quote"
            break
    return None
