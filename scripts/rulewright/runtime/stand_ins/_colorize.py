"""`traceback` imports this at every start, and its themes are slow to make. A browser has no terminal."""


class _Uncoloured:
    def __getattr__(self, colour: str) -> str:
        return ""


class _Theme:
    traceback = _Uncoloured()


def get_theme(**_: object) -> _Theme:
    return _Theme()


def can_colorize(**_: object) -> bool:
    return False
