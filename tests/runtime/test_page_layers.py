"""The page's scripts import one way, as the engine's modules do."""

import re
from graphlib import TopologicalSorter

from projects import CHECKOUT

WEB = (CHECKOUT / "calculators" / "web").resolve()
# A file or a folder imports only from itself and from the layers below its own.
LAYERS = [
    "main.js browser-check.js",
    "live-table",
    "calculators.js collections moved-rules.js my-table previews rolling rules-in-force.js",
    "picker search frame.js lost-focus.js number-boxes.js popovers.js",
    "backup game-files.js",
    "house-rules",
    "calculator offline",
    "double-taps.js navigation.js storage",
    "runtime",
    "download.js element.js names.js styles.js vendor",
]
DEPTHS = {name: depth for depth, layer in enumerate(LAYERS) for name in layer.split()}
IMPORT = re.compile(r'\b(?:from |import |import\()"(\.[^"]+)"')
TYPES = re.compile(r"/\*\*.*?\*/", re.S)


def imports(path, with_types):
    text = path.read_text(encoding="utf-8")
    return {
        (path.parent / it).resolve() for it in IMPORT.findall(text if with_types else TYPES.sub("", text))
    }


def part_of(path):
    return path.relative_to(WEB).parts[0]


def test_every_script_has_a_layer():
    assert {part_of(path) for path in WEB.rglob("*.js")} | {"vendor"} == DEPTHS.keys()


def test_no_script_imports_from_its_own_layer_or_above_even_for_a_type():
    pairs = {(part_of(path), part_of(it)) for path in WEB.rglob("*.js") for it in imports(path, True)}
    assert ("picker", "calculator") in pairs
    assert [(one, other) for one, other in pairs if one != other and DEPTHS[other] <= DEPTHS[one]] == []


def test_no_scripts_import_each_other():
    graph = {path: imports(path, False) for path in WEB.rglob("*.js")}
    order = list(TopologicalSorter(graph).static_order())  # A cycle raises, and is named.
    assert order.index(WEB / "element.js") < order.index(WEB / "main.js")
