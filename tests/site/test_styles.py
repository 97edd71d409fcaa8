"""Style that the oldest Safari that we support would drop in silence."""

import re

import pytest
from projects import CHECKOUT

SHEETS = {path.name: path.read_text("utf-8") for path in CHECKOUT.glob("calculators/web/**/*.css")}


@pytest.mark.parametrize(
    "name", ["user-select", "backdrop-filter", "box-decoration-break", "text-size-adjust"]
)
def test_what_safari_has_only_with_a_prefix_is_written_with_it_too(name):
    assert [
        sheet for sheet, text in SHEETS.items() if text.count(f" {name}:") > text.count(f"-webkit-{name}:")
    ] == []


def test_a_text_decoration_names_only_its_line():
    assert [sheet for sheet, text in SHEETS.items() if re.search(r"text-decoration: \S+ ", text)] == []
