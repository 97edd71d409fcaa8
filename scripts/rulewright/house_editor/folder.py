"""Writes a set of house rules as a zipped folder for `rules-data/`."""

import io
import zipfile

import yaml

from rulecalc.house import HouseSet
from rulecalc.model import FORMAT, Game
from rulecalc.names import words_of
from rulecalc.overlays import Json


def folder_id(base: Game, house: HouseSet) -> str:
    """It starts with the base's, so that it is no other page's address."""
    words = [word for word in words_of(house.name) if word.isascii() and word not in words_of(base.id)]
    return f"{base.id[:40]}-{'-'.join(words) or 'house'}"[:64]


def zipped(base: Game, house: HouseSet, overlay: Json) -> bytes:
    in_header: Json = {key: overlay[key] for key in ("numbers", "readings", "without") if key in overlay}
    files: Json = {"game": {"format": FORMAT, "name": house.name, "extends": base.id, **in_header}}
    for folder in ("collections", "tables"):
        files |= {f"{folder}/{name}": part for name, part in overlay.get(folder, {}).items()}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in files.items():
            text = yaml.dump(part, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)
            archive.writestr(f"{folder_id(base, house)}/{name}.yaml", text)
    return content.getvalue()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # Rule files may not have them.
