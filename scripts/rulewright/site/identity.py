"""What makes a site its author's: the logo, colours and cover, as files and as values for the theme."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from mkdocs.exceptions import PluginError
from PIL import Image, ImageOps, ImageStat

from rulewright.loading.limits import PICTURE_PIXELS
from rulewright.pictures import Picture, PictureError
from rulewright.pictures.raster import raster_size
from rulewright.pictures.svg import sealed, svg_size
from rulewright.runtime import WEB
from rulewright.runtime.bundle import ASSETS
from rulewright.runtime.cache import cached_file
from rulewright.runtime.release import ICON_SIZES, THEME_COLOUR, VECTOR_LOGO
from rulewright.site.colours import BLACK, WHITE, Colour, as_css, contrast, read_colour, style_for
from rulewright.site.settings import Settings

_ICONS = f"{ASSETS}/offline"
_HEADER = "#11383c"
"""As in web/site.css."""
_SAFE_SHARE = 0.62
"""Of an icon's width. A phone may cut away the rest, to make it round."""
_COVER_SIZE = (1200, 1200)


@dataclass(frozen=True)
class Identity:
    files: dict[str, Path]
    for_theme: dict[str, object]
    colour: str


def identity_of(settings: Settings, root: Path) -> Identity:
    """Raises `PluginError` if a picture cannot be used."""
    primary = settings.colours.primary
    made: dict[str, bytes] = {}
    theme: dict[str, object] = {"style": style_for(primary, settings.colours.accent)}
    if primary:
        made |= _icons(lambda size: _die_on(primary, size))
    if settings.logo and (logo := _picture(root, "logo", settings.logo)).is_svg:
        made[VECTOR_LOGO] = made[f"{_ICONS}/icon.svg"] = sealed(logo).encode()
        theme["logo"] = VECTOR_LOGO
    elif settings.logo:
        drawing = _opened(logo)
        ground = _ground_for(drawing, primary or read_colour(_HEADER))
        made |= _icons(lambda size: _centred(drawing, ground, size, _SAFE_SHARE))
        made[f"{_ICONS}/icon.svg"] = _as_svg(_centred(drawing, ground, 96, 0.92))
        made[f"{ASSETS}/logo.png"] = _saved(_within(_on(ground, drawing), (288, 96)), "PNG")
        theme["logo"] = f"{ASSETS}/logo.png"
    if settings.cover:
        if (picture := _picture(root, "cover", settings.cover)).is_svg:
            raise PluginError(
                f"mkdocs.yml: chats cannot show an SVG as a cover; save {settings.cover} as PNG."
            )
        cover = _within(_on(WHITE, _opened(picture)), _COVER_SIZE)
        made[f"{ASSETS}/cover.jpg"] = _saved(cover, "JPEG")
        theme["cover"] = {"url": f"{ASSETS}/cover.jpg", "width": cover.width, "height": cover.height}
    theme["colour"] = as_css(primary) if primary else _HEADER
    files = {path: cached_file(Path(path).name, content) for path, content in made.items()}
    return Identity(files, theme, as_css(primary) if primary else THEME_COLOUR)


def _picture(root: Path, key: str, written: str) -> Picture:
    file = next((it for it in (root / written, root / "docs" / written) if it.is_file()), None)
    if not file or not file.resolve().is_relative_to(root.resolve()):
        raise PluginError(f"mkdocs.yml: the {key} '{written}' is not a file in this project.")
    try:
        size = svg_size(file) if file.suffix.lower() == ".svg" else raster_size(file, PICTURE_PIXELS)
    except PictureError as error:
        raise PluginError(f"{written}, the {key}: {error}.") from None
    return Picture(file, *size)


def _opened(picture: Picture) -> Image.Image:
    try:
        with Image.open(picture.file) as image:
            return _within(ImageOps.exif_transpose(image).convert("RGBA"), _COVER_SIZE)
    except OSError as error:
        raise PluginError(f"{picture.file.name} cannot be read ({error}); save it again.") from None


def _within(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    image.thumbnail(size)
    return image


def _ground_for(logo: Image.Image, wanted: Colour) -> Colour:
    """The logo's own ground, if it has one; or else a colour that it stands out on."""
    alpha = logo.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return _mean(logo.crop((0, 0, 1, 1)))
    ink = _mean(logo) if alpha.getbbox() else wanted
    return wanted if contrast(ink, wanted) >= 2 else max(WHITE, BLACK, key=lambda it: contrast(ink, it))


def _mean(image: Image.Image) -> Colour:
    red, green, blue, _ = map(round, ImageStat.Stat(image, image.getchannel("A")).mean)
    return red, green, blue


def _on(ground: Colour, drawing: Image.Image) -> Image.Image:
    flat = Image.new("RGB", drawing.size, ground)
    flat.paste(drawing, mask=drawing)
    return flat


def _centred(drawing: Image.Image, ground: Colour, size: int, share: float) -> Image.Image:
    inner = ImageOps.contain(_on(ground, drawing), (round(size * share),) * 2)
    icon = Image.new("RGB", (size, size), ground)
    icon.paste(inner, ((size - inner.width) // 2, (size - inner.height) // 2))
    return icon


def _die_on(ground: Colour, size: int) -> Image.Image:
    """Rulewright's own icon, in one colour on another."""
    with Image.open(WEB / f"offline/icon-{max(ICON_SIZES)}.png") as stock:
        lines = ImageOps.autocontrast(stock.convert("RGB").getchannel("B").resize((size, size)))
    lines = lines.point(lambda level: max(0, level - 64) * 255 // 191)
    return ImageOps.colorize(lines, ground, max(WHITE, BLACK, key=lambda it: contrast(it, ground)))


def _icons(draw: Callable[[int], Image.Image]) -> dict[str, bytes]:
    installed = {f"{_ICONS}/icon-{size}.png": _saved(draw(size), "PNG") for size in ICON_SIZES}
    return {**installed, f"{_ICONS}/icon.svg": _as_svg(draw(96))}


def _as_svg(image: Image.Image) -> bytes:
    content = b64encode(_saved(image, "PNG")).decode()
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
        f'<image width="1" height="1" href="data:image/png;base64,{content}"/></svg>'
    ).encode()


def _saved(image: Image.Image, kind: str) -> bytes:
    """Without whatever a camera noted in the original."""
    image.save(content := BytesIO(), kind, quality=85)
    return content.getvalue()
