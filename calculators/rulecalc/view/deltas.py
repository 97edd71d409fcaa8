"""What turns one JSON value into another, as short as the change. `web/calculator/replies.js` applies it."""

from typing import Any

_ABSENT = object()


def delta_between(old: Any, new: Any) -> dict[str, Any] | None:
    """`None` if they are equal. Otherwise one of:

    - `{"is": value}`;
    - `{"keys": {key: delta}, "gone": [key]}`, for an object;
    - `{"keys": {place: delta}, "skip": n, "length": n}`, for a list that first loses `skip` members.
    """
    if old is new:
        return None
    if isinstance(old, dict) and isinstance(new, dict):
        keys = {
            key: it
            for key, member in new.items()
            if (was := old.get(key, _ABSENT)) is not member and (it := delta_between(was, member))
        }
        gone = [key for key in old if key not in new]
        return {"keys": keys, **({"gone": gone} if gone else {})} if keys or gone else None
    if isinstance(old, (list, tuple)) and isinstance(new, (list, tuple)):
        skip = int(len(old) > 1 and len(new) > 0 and old[0] != new[0] == old[1])
        before = [*old[skip:], *[_ABSENT] * len(new)]
        places = {at: it for at, member in enumerate(new) if (it := delta_between(before[at], member))}
        return {"keys": places, "skip": skip, "length": len(new)} if places or len(old) != len(new) else None
    return None if type(old) is type(new) and old == new else {"is": new}
