"""Ranges such as 1-3 that a spreadsheet has turned into dates."""

import re

from rulewright.importing.ranges import die_in, fit, implied_fit, is_key, is_only_a_roll
from rulewright.importing.report import Refusal, Report
from rulewright.importing.sheets.sheet import Sheet
from rulewright.loading.messages import quoted

_MONTHS = (
    *(
        "jan|jän|ene|gen|янв",
        "feb|fév|fev|фев",
        "mar|mär|mrz|mrt|мар",
        "apr|avr|abr|апр",
        "ma[yigj]|mei|ма[йя]",
    ),
    *("jun|juin|giu|июн", "jul|juil|lug|июл", "aug|aoû|ago|авг", "se[pt]|сен", "o[ckut]t|окт", "nov|ноя"),
    "d[eéi][cz]|дек",
)
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[tsl]?\.?)"
_DATES = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?P<a>\d\d?)(?:[-.]|\. ){_MONTH}(?:-\d\d)?",
        rf"{_MONTH}[-.](?P<a>\d\d?)",
        r"(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.]20\d\d",
        r"20\d\d[-/](?P<a>\d\d?)[-/](?P<b>\d\d?)",
    )
]
_REMEDY = "make its column text in the spreadsheet, and type it again"


def _range_behind(cell: str) -> str:
    """Empty if it is no date. A range ascends, so it does not matter which number became the month."""
    if not 4 < len(cell) < 12 or not (
        found := next(filter(None, (it.fullmatch(cell) for it in _DATES)), None)
    ):
        return ""
    parts = found.groupdict()
    other = parts.get("b") or next(
        at for at, it in enumerate(_MONTHS, 1) if re.match(it, parts["month"], re.I)
    )
    return "{}-{}".format(*sorted((int(parts["a"]), int(other))))


def mend_dates(sheet: Sheet, report: Report) -> None:
    """Under dice they are turned back, if the rows then fit exactly. Elsewhere they may be true dates."""
    for heading in sheet.headings:
        rows = [row for row in sheet.rows if heading in row.cells]
        ranges = [_range_behind(row.text(heading)) for row in rows]
        if not (dated := [(row, it) for row, it in zip(rows, ranges, strict=True) if it]):
            continue
        keys = [it or row.text(heading) for row, it in zip(rows, ranges, strict=True)]
        dice, is_roll = die_in(heading), is_only_a_roll(sheet.titles.get(heading, heading))
        is_sure = fit(keys, dice).is_exact if dice else is_roll and implied_fit(keys)
        for row, meant in dated if is_sure else dated[:1]:
            cell, spot = quoted(row.text(heading)), row.at(heading)
            if is_sure:
                report.note(
                    spot, f"{cell} is a range that a spreadsheet made a date, and is read as '{meant}'"
                )
                row.cells[heading] = meant
            elif dice and is_roll:
                raise Refusal(spot, f"{cell} is a date, where a range such as {meant} belongs; {_REMEDY}")
            elif (
                (len(dated) < len(rows) and any(is_key(it.text(heading)) for it in rows))
                or re.search(r"[^\W\d]", cell)
                or is_roll
            ):
                report.note(
                    spot, f"{cell} is a date; if a range or a fraction such as {meant} was meant, {_REMEDY}"
                )
