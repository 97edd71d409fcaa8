"""The baseline for `check`: `yaml.safe_load` and jsonschema on each file of the project in this folder."""

import json
import sys
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource

SCHEMAS = {
    "game.yaml": "game.json",
    "chapters/**/*.yaml": "chapter.json",
    "collections/*.yaml": "collection.json",
    "collections/*/*.yaml": "entry.json",
    "tables/**/*.yaml": "table.json",
    "formulas/**/*.yaml": "formula.json",
    "calculators/*.yaml": "calculator.json",
    "calculators/*/*.yaml": "step.json",
    "examples/*/*.yaml": "examples.json",
    "rulings/**/*.yaml": "ruling.json",
    "gaps/**/*.yaml": "gap.json",
}


def main(schema_folder):
    schemas = {path.name: json.loads(path.read_bytes()) for path in schema_folder.glob("*.json")}
    registry = Registry().with_resources(
        (name, Resource.from_contents(body)) for name, body in schemas.items()
    )
    registry = registry.crawl()
    for pattern, name in SCHEMAS.items():
        validator = Draft202012Validator(schemas[name], registry=registry)
        for path in Path("rules-data").glob(f"*/{pattern}"):
            # Through JSON for its text keys. The verdict is ignored: safe_load reads some values differently.
            data = json.loads(json.dumps(yaml.safe_load(path.read_bytes()), default=str))
            list(validator.iter_errors(data))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
