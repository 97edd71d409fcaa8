"""A site's own colours as style, each moved just far enough that text stays readable."""

from PIL import ImageColor

Colour = tuple[int, int, int]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
# The palest and the darkest grounds that links stand on, as in web/site.css.
_LIGHT_GROUND, _DARK_GROUND = (241, 237, 229), (34, 46, 50)
_READABLE = 4.6
"""WCAG asks for 4.5."""


def read_colour(written: str) -> Colour:
    """Raises `ValueError` unless it is a colour as CSS writes one."""
    red, green, blue, *_ = ImageColor.getrgb(written)
    return red, green, blue


def as_css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (value / 255 for value in colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(one + (two - one) * share) for one, two in zip(colour, other, strict=True))
    return red, green, blue


def _accent(wanted: Colour, ground: Colour, towards: Colour, soft: Colour, on_accent: Colour) -> str:
    steps = (_mixed(wanted, towards, step / 50) for step in range(51))
    accent = next(it for it in steps if min(contrast(it, ground), contrast(it, soft)) >= _READABLE)
    return f"--rw-accent:{as_css(accent)};--rw-accent-soft:{as_css(soft)};--rw-on-accent:{as_css(on_accent)}"


def style_for(primary: Colour | None, accent: Colour | None) -> str:
    """Links follow the primary colour, unless there is an accent."""
    if not (wanted := accent or primary):
        return ""
    light = _accent(wanted, _LIGHT_GROUND, BLACK, _mixed(wanted, WHITE, 0.88), WHITE)
    dark = _accent(_mixed(wanted, WHITE, 0.3), _DARK_GROUND, WHITE, _mixed(wanted, _DARK_GROUND, 0.85), BLACK)
    header = ""
    if primary:
        text = max(WHITE, BLACK, key=lambda it: contrast(it, primary))
        header = f"--md-primary-fg-color:{as_css(primary)};--md-primary-bg-color:{as_css(text)};"
        header += f"--rw-band:{as_css(primary)};"
    return (
        f"html body,html body[data-md-color-scheme]{{{header}{light}}}"
        f'@media screen{{html body[data-md-color-scheme="slate"]{{{dark}}}}}'
    )
