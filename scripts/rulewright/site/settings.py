"""The options of the `rulewright` plugin in mkdocs.yml."""

from mkdocs.config import base
from mkdocs.config import config_options as options


class Settings(base.Config):  # type: ignore[no-untyped-call]
    repository = options.Optional(options.URL())
    branch = options.Type(str, default="main")
    manual = options.ListOfItems(options.Type(str), default=[])
    """The order of the pages in docs/. Those not listed follow by name."""
