"""The third-party notices that go out with every site."""

from importlib.metadata import distribution
from pathlib import Path

from rulewright.runtime.cache import cached_file
from rulewright.runtime.packages import node_modules

# The texts that their packages do not carry.
LICENCES = Path(__file__).with_name("licences")
# The packages that are bundled in the browser's MQTT.js.
_IN_MQTT = (
    "@babel/runtime abort-controller bl broker-factory debug fast-unique-numbers inherits lru-cache "
    "mqtt-packet ms process-nextick-args readable-stream rfdc safe-buffer string_decoder worker-timers "
    "worker-timers-broker ws"
)


def notices() -> Path:
    sections = {
        "Third-party notices": LICENCES / "components.txt",
        "Pyodide": LICENCES / "MPL-2.0.txt",
        "CPython": LICENCES / "Python.txt",
        "icepool": _licence_of("icepool"),
        "Jinja": _licence_of("jinja2"),
        "MarkupSafe": _licence_of("markupsafe"),
        "markdown-it-py": _licence_of("markdown-it-py"),
        "markdown-it": _licence_of("markdown-it-py").with_name("LICENSE.markdown-it"),
        "mdurl": _record_folder("mdurl") / "LICENSE",
        "PyYAML": _licence_of("pyyaml"),
        "Idiomorph": node_modules() / "idiomorph" / "LICENSE",
        "MiniSearch": node_modules() / "minisearch" / "LICENSE.txt",
        "MQTT.js": node_modules() / "mqtt" / "LICENSE.md",
        **{f"{name}, in MQTT.js": _licence_in(node_modules() / name) for name in _IN_MQTT.split()},
        "TweetNaCl.js": node_modules() / "tweetnacl" / "LICENSE",
        "uqr": node_modules() / "uqr" / "LICENSE",
        "Material for MkDocs": _licence_of("mkdocs-material"),
        "Apache License 2.0": LICENCES / "Apache-2.0.txt",
        "BSD licence": LICENCES / "BSD-3-Clause.txt",
    }
    rule = "=" * 80
    text = "\n\n".join(
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8')}" for title, path in sections.items()
    ).encode()
    return cached_file("notices.txt", text)


def _licence_in(folder: Path) -> Path:
    return next(path for path in folder.iterdir() if path.stem.upper() == "LICENSE")


def _licence_of(package: str) -> Path:
    # Its list of files would say too, but the theme's takes a noticeable time to read.
    return _record_folder(package) / "licenses" / str(distribution(package).metadata["License-File"])


def _record_folder(package: str) -> Path:
    found = distribution(package)
    return Path(str(found.locate_file(f"{package.replace('-', '_')}-{found.version}.dist-info")))
