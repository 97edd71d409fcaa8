"""Adding up independent numbers, each given as its results with their numbers of ways."""

from collections.abc import Callable, Mapping
from math import gcd

Ways = Mapping[int, int]
Spend = Callable[[int], None]


def product_cost(one: int, other: int) -> int:
    """The steps that it takes to multiply two numbers of ways, and add the product in."""
    return 1 + (one.bit_length() * other.bit_length() >> 17)


def convolve(one: Ways, other: Ways, into: dict[int, int]) -> dict[int, int]:
    if len(one) > len(other):
        one, other = other, one
    held, pairs = into.get, other.items()
    for left, left_ways in one.items():
        for right, right_ways in pairs:
            into[left + right] = held(left + right, 0) + left_ways * right_ways
    return into


def added(one: Ways, other: Ways, spend: Spend) -> Ways:
    spend(len(one) * len(other) * product_cost(max(one.values()), max(other.values())))
    return convolve(one, other, {})


def repeated(die: Ways, count: int, spend: Spend) -> Ways:
    """The sum of `count` like dice."""
    low = min(die)
    stride = gcd(*(score - low for score in die)) or 1
    width = (max(die) - low) // stride
    if count > 3 and width < count * len(die):
        steps = sorted(((score - low) // stride, ways) for score, ways in die.items())
        most = max(die.values())
        spend(2 * count * width * len(die) * product_cost(most, most**count))
        powers = enumerate(_power(steps, count))
        return {count * low + stride * step: ways for step, ways in powers if ways}
    total: Ways = die if count else {0: 1}
    for _ in range(count - 1):
        total = added(total, die, spend)
    return total


def _power(terms: list[tuple[int, int]], count: int) -> list[int]:
    """A polynomial's power by J. C. P. Miller's recurrence, which takes one pass and not one for each die."""
    (_, first), *others = terms
    found = [first**count]
    for degree in range(1, count * terms[-1][0] + 1):
        total = 0
        for step, ways in others:
            if step > degree:
                break
            total += (step * (count + 1) - degree) * ways * found[degree - step]
        found.append(total // (degree * first))
    return found
