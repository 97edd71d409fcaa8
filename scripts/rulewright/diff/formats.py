"""A report as terminal text or as Markdown."""

import html
from collections.abc import Iterator, Sequence

import click

from rulewright.diff.findings import Finding, Report, Section
from rulewright.printable import printable

TEXT_LENGTH = 400
# GitHub drops a job summary of more than 1 MiB whole.
MARKDOWN_BYTES = 900_000
MARKDOWN_FINDINGS = 200


def as_terminal_text(report: Report) -> str:
    """Coloured, for `click.echo`, which takes the colour out when not writing to a terminal."""
    lines = [_opening(report)]
    for game in report.games:
        lines += ["", click.style(_line(game.name), bold=True, underline=True)]
        for section in game.sections:
            lines += ["", click.style(section.title, bold=True, fg="yellow" if section.alarming else None)]
            lines += _terminal_lines(section.findings, "  ")
    return "\n".join(lines)


def _terminal_lines(findings: Sequence[Finding], indent: str) -> Iterator[str]:
    for finding in findings:
        line = indent + _line(finding.text)
        if finding.before is not None and finding.after is not None:
            before, after = _line(finding.before), _line(finding.after)
            line += f": {click.style(before, fg='red')} -> {click.style(after, fg='green')}"
        yield line
        yield from _terminal_lines(finding.details, indent + "  ")


def as_markdown(report: Report) -> str:
    """Findings are HTML blocks, inside which no Markdown is read, so escaping HTML keeps all of them text."""
    blocks = [f"<h2>{_escaped(_opening(report))}</h2>"]
    room = MARKDOWN_BYTES // max(1, sum(len(game.sections) for game in report.games))
    for game in report.games:
        blocks.append(f"<h3>{_escaped(game.name)}</h3>")
        for section in game.sections:
            blocks += [f"#### {'⚠️ ' * section.alarming}{section.title}", _bounded_list(section, room)]
    return "\n\n".join(blocks)


def _bounded_list(section: Section, room: int) -> str:
    items = []
    for finding in section.findings[:MARKDOWN_FINDINGS]:
        item = _item(finding)
        room -= len(item.encode())
        if room < 0:
            break
        items.append(item)
    return _list(items, len(section.findings))


def _item(finding: Finding) -> str:
    item = _escaped(finding.text)
    if finding.before is not None and finding.after is not None:
        item += f": <code>{_escaped(finding.before)}</code> → <code>{_escaped(finding.after)}</code>"
    if finding.details:
        shown = [_item(detail) for detail in finding.details[:MARKDOWN_FINDINGS]]
        item += "\n" + _list(shown, len(finding.details))
    return f"<li>{item}</li>"


def _list(items: list[str], total: int) -> str:
    if total > len(items):
        items = [*items, f"<li>and {total - len(items)} more, which <code>rulewright diff</code> prints</li>"]
    return "\n".join(["<ul>", *items, "</ul>"])


def _opening(report: Report) -> str:
    return f"{'Changes' if report.games else 'No changes'} to the rules since {_line(report.revision)}"


def _escaped(text: str) -> str:
    return html.escape(_line(text), quote=False)


def _line(text: str) -> str:
    text = " ".join(text.split())
    return printable(text if len(text) <= TEXT_LENGTH else text[:TEXT_LENGTH] + "...")
