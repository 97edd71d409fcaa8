"""The site as plain files that MkDocs or Zensical can build without the plugin."""

import shutil
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import InclusionLevel, get_files
from mkdocs.utils import write_file
from mkdocs.utils.yaml import yaml_load

from rulewright.runtime.release import publish
from rulewright.site.assembly import SCRIPT, STYLES, THEME, Site

SIGNATURE = "# Written by `rulewright export`"
HEADING = f"{SIGNATURE}. The next export replaces all that this one wrote, and keeps any other file.\n"
UNPUBLISHED = (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)


def is_export(folder: Path) -> bool:
    settings = folder / "mkdocs.yml"
    return settings.is_file() and settings.read_bytes().startswith(SIGNATURE.encode())


def write_export(site: Site, config: MkDocsConfig, folder: Path) -> None:
    docs, overrides = folder / "docs", folder / "overrides"
    settings = yaml.dump(_settings(site, config), allow_unicode=True, sort_keys=False)
    write_file((HEADING + settings).encode(), str(folder / "mkdocs.yml"))

    written = {
        file.src_uri: file.content_bytes
        for file in get_files(config)
        if file.inclusion not in UNPUBLISHED and file.src_uri not in site.left_out
    }
    copies = {path: file.read_bytes() for path, file in site.copies.items()}
    texts = {path: text.encode() for path, text in site.texts.items()}
    for path, content in (written | copies | texts).items():
        write_file(content, str(docs / path))
    for theme in filter(None, (THEME, config.theme.custom_dir)):
        shutil.copytree(str(theme), overrides, dirs_exist_ok=True)
    publish(docs, config.site_name, site.colour)


def _settings(site: Site, config: MkDocsConfig) -> dict[str, Any]:
    with Path(config.config_file_path).open("rb") as file:
        written = yaml_load(file)
    folders = ("docs_dir", "site_dir", "use_directory_urls")
    settings = {key: value for key, value in written.items() if value is not None and key not in folders}
    plugins = written["plugins"]
    if isinstance(plugins, dict):
        plugins = [{name: options} for name, options in plugins.items()]
    return settings | {
        "site_name": config.site_name,
        "plugins": [
            plugin
            for plugin in plugins
            if "rulewright" not in ([plugin] if isinstance(plugin, str) else plugin)
        ],
        # Only Zensical reads `variant`. Our styles are made for this one.
        "theme": {**written["theme"], "custom_dir": "overrides", "variant": "classic"},
        "markdown_extensions": [
            {name: config.mdx_configs.get(name, {})}
            for name in dict.fromkeys([*config.markdown_extensions, "attr_list"])
        ],
        "extra_css": [*STYLES, *config.extra_css],
        "extra_javascript": [{"path": SCRIPT, "type": "module"}, *written.get("extra_javascript", [])],
        "not_in_nav": "/*/*/*/index.md\n",
        "extra": dict(config.extra),
        "nav": site.nav,
    }
