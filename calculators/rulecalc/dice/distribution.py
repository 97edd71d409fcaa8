"""Exact distributions, from icepool."""

from functools import lru_cache
from typing import Any

from rulecalc.dice.pool import Pool


@lru_cache(maxsize=256)
def distribution(pool: Pool) -> tuple[tuple[Any, int], ...]:
    """Each result of the pool, with the number of ways to get it."""
    if not pool.kept:
        return ((() if pool.as_list else pool.plus, 1),)
    # Slow to load, and many calculators roll nothing.
    import icepool  # type: ignore[import-untyped]

    die: Any = icepool.Die(pool.scores)
    for _ in range(pool.times if pool.exploding else 0):
        sides = zip(pool.faces, pool.scores, strict=True)
        die = icepool.Die([die + score if face in pool.exploding else score for face, score in sides])
    if pool.kept == pool.size and not pool.as_list:
        return tuple((pool.size @ die + pool.plus).items())
    kept = die.pool(pool.size)[pool.skipped : pool.skipped + pool.kept]
    if pool.as_list:
        return tuple((tuple(sorted(faces)), ways) for faces, ways in kept.expand().items())
    return tuple((kept.sum() + pool.plus).items())
