"""The options of the `rulewright` plugin in mkdocs.yml."""

import re
from typing import Any

from mkdocs.config import base
from mkdocs.config import config_options as options

from rulewright.site.colours import Colour, read_colour


class _Colour(base.BaseConfigOption[Colour]):
    def run_validation(self, value: object) -> Colour:
        try:
            return read_colour(str(value))
        except ValueError:
            raise base.ValidationError(f"'{value}' is not a colour such as \"#7a1f2b\" or darkred") from None


class _Colours(base.Config):  # type: ignore[no-untyped-call]
    primary = options.Optional(_Colour())
    accent = options.Optional(_Colour())

    def load_dict(self, patch: dict[str, Any]) -> None:
        if isinstance(patch, dict) and None in patch.values():
            raise base.ValidationError('Put a colour in quotes, as in "#7a1f2b": a bare # starts a comment')
        super().load_dict(patch)


class _Relay(base.BaseConfigOption[str]):
    def run_validation(self, value: object) -> str:
        if not isinstance(value, str) or not re.fullmatch(r"wss?://[^\s/]+\S*", value):
            raise base.ValidationError("A relay's address is like wss://relay.example.org/")
        return value


class Settings(base.Config):  # type: ignore[no-untyped-call]
    repository = options.Optional(options.URL())
    branch = options.Type(str, default="main")
    relay = options.Optional(_Relay())
    """The MQTT broker that tables use, unless the GM names another."""
    manual = options.ListOfItems(options.Type(str), default=[])
    """The order of the pages in docs/. Those not listed follow by name."""
    elsewhere = options.ListOfItems(options.Type(str), default=[])
    """The pages in docs/ that the site links to, and does not publish."""
    logo = options.Optional(options.Type(str))
    cover = options.Optional(options.Type(str))
    """The picture on the home page and in a link's preview. Like `logo`, it is a path in the project."""
    colours = options.SubConfig(_Colours)
