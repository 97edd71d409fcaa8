"""The pictures that pages show, copied into the game's `images/`."""

import base64
import binascii
import io
import re
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from rulewright.importing.destination import Destination
from rulewright.importing.ledger import Origin, fingerprint
from rulewright.importing.privacy import Privacy
from rulewright.importing.sources import Source, file_within
from rulewright.loading import limits
from rulewright.pictures import FOLDER, PictureError, is_picture

_IN_THE_PAGE = re.compile(r"data:image/(?P<kind>[\w.-]+)(?:\+xml)?;base64,(?P<content>.*)", re.S)
_LONGEST_SIDE = 4000
_UNFIT = "it is not a PNG, JPEG, GIF, WebP, AVIF or SVG file"


class Pictures:
    def __init__(self, sources: Sequence[Source], destination: Destination, privacy: Privacy) -> None:
        self._plan, self._privacy = destination.plan, privacy
        self._names = {source.path: source.name for source in sources}
        self._by_name: dict[str, list[Path]] = {}
        for source in sources:
            self._by_name.setdefault(source.path.name.casefold(), []).append(source.path)
        self._ids = destination.ids("pictures", "picture", "-", [])
        self.copied: dict[Path | str, str] = {}
        """By their files, or by their fingerprints if they were written out in a page."""
        self.scaled: list[str] = []
        """The names of those that were too large."""
        self.wanted: set[Path] = set()
        """Those that a page shows, whether or not they could be copied."""

    def find(self, address: str, source: Source) -> str:
        """Its name in the game. Raises `PictureError`."""
        if found := _IN_THE_PAGE.fullmatch(address):
            return self._unpack(found["content"], found["kind"].replace("jpeg", "jpg"), source)
        name = unquote(address).replace("\\", "/").partition("?")[0].partition("#")[0]
        if not is_picture(name):
            raise PictureError(_UNFIT)
        page, root = source.path, source.root
        above = [folder for folder in page.parents if folder.is_relative_to(root)]
        folders = (
            [*reversed(above), source.site.root / "static"]
            if name.startswith("/")
            else [page.parent, page.with_suffix(""), *above]
        )
        files = [*filter(None, (file_within(root, folder, name) for folder in folders))]
        # Obsidian finds a picture by its name alone, and Windows forgives a wrong capital.
        alike = self._by_name.get(PurePosixPath(name).name.casefold(), [])
        if not (file := next(iter(files or alike * (len(alike) == 1)), None)):
            raise PictureError("it is not there, or lies outside the folder that is imported")
        if cause := self._privacy.excluded(file, source):
            raise PictureError(cause)
        self.wanted.add(file)
        return self.copy(file)

    def copy(self, file: Path) -> str:
        if file not in self.copied:
            names = (file.stem, f"{file.parent.name} {file.stem}")
            self.copied[file] = self._add(file, self._names.get(file, self._plan.source), names)
        return self.copied[file]

    def _unpack(self, encoded: str, kind: str, source: Source) -> str:
        if not is_picture(f"picture.{kind}"):
            raise PictureError(_UNFIT)
        if (key := fingerprint(encoded)) not in self.copied:
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, f"picture.{kind}")
                try:
                    file.write_bytes(base64.b64decode(encoded))
                except (binascii.Error, ValueError):
                    raise PictureError("it is damaged") from None
                self.copied[key] = self._add(file, source.name, (source.path.stem,))
        return self.copied[key]

    def _add(self, file: Path, source: str, names: tuple[str, ...]) -> str:
        from rulewright.loading.pictures import measure  # It brings in the whole loader.

        if file.stat().st_size > limits.GAME_PICTURE_BYTES:
            measure(file)
        content, suffix = file.read_bytes(), file.suffix.lower()
        origin = Origin(source, "", names[0], fingerprint(content))
        try:
            measure(file)
        except PictureError:
            if not (smaller := self._scaled_before(origin) or _scaled_down(file)):
                raise
            content, suffix = smaller, ".webp"
            self.scaled.append(source)
        [stem] = self._ids.take_all([(origin, names)])
        self._plan.add(f"{FOLDER}/{stem}{suffix}", content)
        return stem + suffix

    def _scaled_before(self, origin: Origin) -> bytes:
        """Scaling is slow, and need not give the same bytes twice."""
        for stem in (stem for stem, it in self._ids.earlier.items() if it == origin):
            if file := file_within(self._plan.folder.resolve(), self._plan.folder / FOLDER, f"{stem}.webp"):
                return file.read_bytes()
        return b""


def _scaled_down(file: Path) -> bytes:
    """A picture that is past the limits, at a size for a screen. Empty if it cannot be read."""
    from PIL import Image, ImageOps  # Slow to import.

    smaller = io.BytesIO()
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(file, formats=("PNG", "JPEG", "WEBP")) as image,
        ):
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            ImageOps.exif_transpose(image).save(smaller, "WEBP", method=2)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return b""
    return smaller.getvalue() * (smaller.tell() <= limits.PICTURE_BYTES)
