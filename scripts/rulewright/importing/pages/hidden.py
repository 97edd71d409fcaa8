"""Takes out of a page's text what its readers never saw: comments, hidden elements and the like."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from rulewright.importing.pages.lines import CODE, Lines
from rulewright.importing.pages.styles import Styles
from rulewright.importing.report import Report

_COMMENT = "a comment"
_GONE = "\0"
_PRIVATE_NAME = r"(?:comment|hid(?:e|den)|secret|private|draft|todo|gm(?:[-_]?\w+)?)"
# A template's tags are dealt with before its Markdown is, so they count in code too.
_TEMPLATE_PAIRS = [
    (r"\{%-?\s*comment\b[^%]*%\}", r"\{%-?\s*endcomment\s*-?%\}", _COMMENT),
    (r"\{%-?\s*#", r"%\}", _COMMENT),
    (r"\{%-?\s*capture\b[^%]*%\}", r"\{%-?\s*endcapture\s*-?%\}", "text that a template only stores"),
    (
        rf"\{{\{{[<%]\s*{_PRIVATE_NAME}\b[^}}]*\}}\}}",
        rf"\{{\{{[<%]\s*/\s*{_PRIVATE_NAME}\s*[>%]\}}\}}",
        "a hidden block",
    ),
]
_MARKDOWN_PAIRS = [
    (r"<!--(?!-?>)", r"--!?>", _COMMENT),
    (r"(?<![\d%])%%", r"%%", _COMMENT),
    (r"(?<=\d)%%(?=[^%\n]*[^%\d\n]%%)", r"%%", _COMMENT),
    (r"\{::comment\}", r"\{:/(?:comment)?\}", _COMMENT),
    (r"\{\{-? ?/\*", r"\*/ ?-?\}\}", _COMMENT),
    (r"\{\s*/\*", r"\*/\s*\}", _COMMENT),
    (r"\{#(?=[\s-]|[^}\n]*#\})", r"#\}", _COMMENT),
    (r"\{>>", r"<<\}", _COMMENT),
    (r"\{--", r"--\}", "a tracked deletion"),
    (r"<%[*_#-]?\s", r"%>", "a template's script"),
    (r"^ {0,3}\[[^\]\n^]{1,100}\]:[ \t]*(?:#|<>)[ \t]*\n?[ \t]*(?=[(\"'])", r"[)\"'][ \t]*$", _COMMENT),
    (r"^ {0,3}\[(?://|_|comment|hidden)\]:", r"$", _COMMENT),
    (r"^ {0,3}\[(?=[^\]\n^]* [^\]\n]*\]:[ \t]*(?:#|<>)[ \t]*$)", r"\]:.*$", _COMMENT),
    (rf"^:{{3,}} *(?:\{{[^}}\n]*\.(?:content-)?)?{_PRIVATE_NAME}\b.*$", r"^:{3,} *$", "a hidden block"),
    (r"\{\{[^\s{}]*display: ?none[^\s{}]*", r"\}\}", "a hidden block"),
]
_CONDITION = r"\{%-?\s*(?P<word>if|unless|elsif|elif|else|endif|endunless)\b(?P<test>[^%]*?)-?%\}"
_RAW = r"(?P<raw>\{%-?\s*raw\s*-?%\})"
_FENCED = r"^[ \t>]*(?:[-*+] +)?(?P<fence>`{3,}(?=[^`\n]*$)|~{3,})[ \t]*(?P<language>[\w-]*)"
_TAG = r"""<(?P<tag>[A-Za-z][\w-]*)(?P<attributes>\s(?:"[^"]{0,2000}"|'[^']{0,2000}'|[^<>"']){0,2000}+)?/?>"""
_STYLED = r"(?P<styled>\{:? ?(?:[.#][A-Za-z]|hidden\b|style=|class=)[^{}\n]{0,300}\})"
_STYLED_SPAN = re.compile(r"(?:\*\*[^*]+\*\*|\*[^*]+\*|_[^_]+_|`[^`]+`|!?\[[^]]*\](?:\([^)]*\))?)$")
_FOOTNOTE = re.compile(r"^\[\^([^\]\s]{1,50})\]:.*(?:\n(?!\[\^|#).+|\n+(?: {4}|\t).*)*", re.M)
_NOT_SHOWN = {"dataview", "dataviewjs", "query", "tasks", "base", "comment"}
_EMPTY_TAGS = {"img", "br", "hr", "input", "source", "embed", "col", "wbr", "meta", "link"}
# Their end tags may be left out.
_ENDED_BY = {
    "li": "li|/[uo]l",
    "tr": "tr|/t(?:able|body|head)",
    "td": "t[dhr]|/tr|/table",
    "th": "t[dhr]|/tr|/table",
}


class _Cut(NamedTuple):
    start: int
    end: int
    what: str
    """Empty if it holds no words for anyone."""
    shown: tuple[int, int] = (0, 0)
    """The part that stays if the author asks for it."""


def without_templates_comments(
    lines: Lines, variables: Mapping[str, str], report: Report, *, in_code: bool
) -> Lines:
    text = "\n".join(line for line, _ in lines)
    if "{%" not in text and "{{" not in text:
        return lines
    lines = _without(lines, [*_Scanner(text, _TEMPLATE_PAIRS, in_code).cuts()], report)
    return _without(lines, [*_branches("\n".join(line for line, _ in lines), variables, in_code)], report)


def without_hidden(lines: Lines, styles: Styles, report: Report) -> Lines:
    text = "\n".join(line for line, _ in lines)
    lines = _without(lines, [*_Scanner(text, _MARKDOWN_PAIRS, False, styles).cuts()], report)
    return _without(lines, [*_unused_footnotes("\n".join(line for line, _ in lines))], report)


def _unused_footnotes(text: str) -> Iterator[_Cut]:
    """A footnote is shown only if the page's visible words refer to it."""
    used = set(re.findall(r"\[\^([^\]\s]{1,50})\]", re.sub(r"(?m)^\[\^[^\]\s]{1,50}\]:", "", text)))
    for found in (it for it in _FOOTNOTE.finditer(text) if it[1] not in used):
        yield _Cut(*found.span(), "a footnote that nothing refers to", found.span())


class _Scanner:
    def __init__(
        self, text: str, pairs: list[tuple[str, str, str]], in_code: bool, styles: Styles | None = None
    ) -> None:
        self._text, self._pairs, self._styles = text, pairs, styles
        openers = [f"(?P<pair{at}>{opener})" for at, (opener, _, _) in enumerate(pairs)]
        others = [*[_FENCED, CODE] * (not in_code), *([_TAG, _STYLED] if styles else [_RAW])]
        self._next = re.compile("|".join([*openers, *others]), re.M)
        self._unclosed: set[str] = set()

    def cuts(self) -> Iterator[_Cut]:
        at = 0
        while found := self._next.search(self._text, at):
            said, cut = found.groupdict(), None
            at = found.end()
            if said.get("fence"):
                closer = self._find(rf"^[ \t>]*{found['fence']}+[ \t]*$", at)
                at = closer.end() if closer else len(self._text)
                if found["language"] in _NOT_SHOWN:
                    cut = _Cut(found.start(), at, "a block for a plugin to run", (found.start(), at))
            elif said.get("raw"):
                at = (self._find(r"\{%-?\s*endraw\s*-?%\}", at) or found).end()
            elif said.get("tag"):
                cut = self._element(found)
            elif said.get("styled"):
                cut = self._styled(found)
            elif not said.get("code"):
                cut = self._pair(found)
            if cut:
                at = max(at, cut.end)
                yield cut

    def _find(self, pattern: str, at: int) -> re.Match[str] | None:
        found = None if pattern in self._unclosed else re.compile(pattern, re.M | re.I).search(self._text, at)
        self._unclosed |= set() if found else {pattern}
        return found

    def _pair(self, found: re.Match[str]) -> _Cut | None:
        _, closer, what = next(it for at, it in enumerate(self._pairs) if found[f"pair{at}"] is not None)
        if end := self._find(closer, found.end()):
            has_words = self._text[found.end() : end.start()].strip() not in ("", "more", "truncate")
            return _Cut(found.start(), end.end(), what * has_words, (found.end(), end.start()))
        if found[0] not in ("<!--", "%%") and "comment" not in found[0]:
            return None
        rest = (found.end(), len(self._text))
        return _Cut(
            found.start(), rest[1], "a comment that is never closed, and so the rest of the page", rest
        )

    def _element(self, found: re.Match[str]) -> _Cut | None:
        name = found["tag"].lower()
        if name in ("script", "style"):
            closer = self._find(rf"</{name}\s*>", found.end())
            return (
                _Cut(found.start(), closer.end(), "a script" * (name == "script"), (closer.end(),) * 2)
                if closer
                else None
            )
        if not (name == "template" or (found["attributes"] and self._hides(name, found["attributes"]))):
            return None
        end = (
            (found.end(), found.end())
            if name in _EMPTY_TAGS or found[0].endswith("/>")
            else self._end_of(name, found.end())
        )
        return _Cut(found.start(), end[1], "a hidden element", (found.start(), end[1]))

    def _hides(self, name: str, attributes: str) -> bool:
        # MDX writes style={{display: "none"}}.
        attributes = re.sub(r"\{\{(.*?)\}\}", lambda it: repr(re.sub("[\"']", "", it[1])), attributes)
        tag = BeautifulSoup(f"<{name} {attributes.replace('className=', 'class=')}>", "html.parser").find()
        return bool(self._styles and isinstance(tag, Tag) and self._styles.hide(tag))

    def _end_of(self, name: str, at: int) -> tuple[int, int]:
        depth, lists = 1, 0
        for tag in re.compile(r"<(/?[A-Za-z][\w-]*)[^<>]*>").finditer(self._text, at):
            word = tag[1].lower()
            if not lists and name in _ENDED_BY and re.fullmatch(_ENDED_BY[name], word):
                return tag.start(), tag.start()
            lists += (word in ("ul", "ol", "table")) - (word in ("/ul", "/ol", "/table"))
            depth += (word == name) - (word == f"/{name}")
            if not depth:
                return tag.span()
        return len(self._text), len(self._text)

    def _styled(self, found: re.Match[str]) -> _Cut | None:
        """kramdown and MkDocs put attributes after a span, or on a line of their own beside a block."""
        inner = found[0].strip("{:} ")
        classes = " ".join(re.findall(r"(?<!\S)\.([\w-]+)", inner))
        if not self._hides("span", f'{inner} class="{classes}"' if classes else inner):
            return None
        text, (start, end) = self._text, found.span()
        line = text.rfind("\n", 0, start) + 1
        if span := _STYLED_SPAN.search(text, max(line, start - 1000), start):
            start = span.start()
        elif text[line:start].strip():
            start = line
        elif (above := ("\n\n" + text[:start]).rfind("\n\n")) < line:
            start = above
        else:
            end = (text + "\n\n").find("\n\n", end)
        return _Cut(start, end, "a hidden element", (start, end))


def _branches(text: str, variables: Mapping[str, str], in_code: bool) -> Iterator[_Cut]:
    """A branch of `{% if %}` stays only if it is known to be the one that is shown."""
    settled: list[bool] = []
    hidden_from: list[int] = []
    for found in re.finditer(_CONDITION if in_code else f"{CODE}|{_CONDITION}", text):
        word = found["word"]
        if word in ("if", "unless"):
            settled.append(False)
            hidden_from.append(-1)
        if not word or not settled:
            continue
        if hidden_from[-1] >= 0:
            inner = (hidden_from[-1], found.start())
            yield _Cut(*inner, "text that a template shows only on some condition", inner)
        yield _Cut(*found.span(), "")
        holds = True if word == "else" else _holds(found["test"].strip(), variables)
        holds = not holds if word == "unless" and holds is not None else holds
        hidden_from[-1] = -1 if holds and not settled[-1] else found.end()
        settled[-1] |= holds is not False
        if word.startswith("end"):
            settled.pop()
            hidden_from.pop()
    for start in (it for it in hidden_from if it >= 0):
        yield _Cut(start, len(text), "a condition that is never closed, and so the rest of the page")


def _holds(test: str, variables: Mapping[str, str]) -> bool | None:
    """None if it cannot be told."""
    if test in ("true", "false"):
        return test == "true"
    if not (found := re.fullmatch(r"""((?:site|page)\.\w+)(?:\s*([=!]=)\s*["']?([\w -]*)["']?)?""", test)):
        return None
    value = variables.get(found[1], "").lower()
    return (value == found[3].lower()) == (found[2] == "==") if found[2] else value not in ("", "false", "no")


def _without(lines: Lines, cuts: list[_Cut], report: Report) -> Lines:
    if not cuts:
        return lines
    text = "\n".join(line for line, _ in lines)
    starts = [0, *accumulate(len(line) + 1 for line, _ in lines)]
    gone: list[tuple[int, int]] = []
    for cut in cuts:
        if cut.what and not report.hides(lines[bisect_right(starts, cut.start) - 1][1], cut.what):
            gone += [(cut.start, cut.shown[0]), (cut.shown[1], cut.end)] if any(cut.shown) else []
        else:
            gone.append((cut.start, cut.end))
    pieces, at = [], 0
    for start, end in sorted(gone):
        if end > (start := max(start, at)):
            pieces += [text[at:start], _GONE + f"\n{_GONE}" * text.count("\n", start, end)]
            at = end
    kept: Lines = []
    for line, (_, spot) in zip("".join([*pieces, text[at:]]).split("\n"), lines, strict=True):
        if _GONE not in line:
            kept.append((line, spot))
        elif not re.fullmatch(rf"[\s>{_GONE}]*+(?:(?:[-*+]|#+|\d+\.) )?[\s{_GONE}]*", line):
            line = re.sub(rf"^(\s*){_GONE}[ {_GONE}]*", r"\1", line)
            kept.append((re.sub(rf"(?<! )(?: *+{_GONE})+(?= |$)|{_GONE}", "", line), spot))
    return kept
