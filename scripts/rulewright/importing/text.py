"""A file's bytes as text that a rule file may hold."""

import codecs
import json
import re
import unicodedata
from pathlib import Path

from bs4.dammit import UnicodeDammit

from rulewright.importing.report import Refusal, Report, Spot
from rulewright.loading.source import INVISIBLE

_STRAY_JOINER = re.compile(r"(?<![^\x00-\x7f])[\u200c\u200d](?![^\x00-\x7f])")


def read_text(path: Path, name: str, report: Report | None = None) -> str:
    """Unicode, or else what Excel saves on Windows. `report` is told of any encoding but UTF-8."""
    if not (raw := path.read_bytes()).removeprefix(codecs.BOM_UTF8):
        return ""
    decoded = UnicodeDammit(raw, user_encodings=[json.detect_encoding(raw), "windows-1252"])
    text, encoding = decoded.unicode_markup or "", (decoded.original_encoding or "utf-8").upper()
    if "\0" in text or decoded.contains_replacement_characters:
        raise Refusal(name, "this is not a text file; save it as text in UTF-8")
    if report and not encoding.startswith("UTF-8"):
        encoding = encoding.replace("WINDOWS", "Windows")
        report.note(Spot(name), f"read as {encoding}; if any letter looks wrong, save the file as UTF-8")
    return clean(text)


def clean(text: str) -> str:
    """With one kind of line end, and without the characters that no rule file may hold."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    text = re.sub("[\u200b\u202d\u202e\u2060\ud800-\udfff]", "", INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _STRAY_JOINER.sub("", text))
