"""What may be defined in files that were left out, so that one slip is not reported at every link to them."""

import re

from rulewright.loading.violations import as_id

# Besides its own id, a file defines keys (numbers, entries), rules' ids and examples' names.
_DEFINED = re.compile(r"\b(?:id|name)[: ]\s*[\"'“]?([^\n\"”,}]+)|(?<![\w-])([\w-]+)(?::| [-+=0-9])")
# A name with commas in it, or a key with spaces.
_WHOLE = re.compile(r"(?<=name: ).*|(?<![\w-])\w+(?: \w+){1,4}(?=:)")


class Missing:
    def __init__(self) -> None:
        self._names: set[str] = set()
        self.anything = False
        """Set when the game relies on a file of which nothing at all could be read."""

    def __bool__(self) -> bool:
        return self.anything or bool(self._names)

    def __contains__(self, name: object) -> bool:
        return bool(name) and (self.anything or name in self._names)

    def add(self, name: str, lines: list[str]) -> None:
        """A thing, which may be misnamed, and whatever its text seems to define."""
        text = "\n".join(lines)
        defined = ((value or key).strip(" '") for value, key in _DEFINED.findall(text))
        for each in (name, *defined, *(line.strip(" '\"") for line in _WHOLE.findall(text))):
            self._names |= {each, as_id(each), as_id(each).replace("_", "-")}

    def add_part_of(self, collection: str) -> None:
        self._names.add(f"collections/{collection}")
