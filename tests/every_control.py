"""A reader who presses everything that a page offers, once and then twice, in a seeded order.

Controls that do the same to another row, option or key are one kind, and one of each kind is pressed.
"""

import random
from pathlib import Path
from urllib.parse import urlsplit

SCRIPT = Path(__file__).with_suffix(".js")
MOST_KINDS = 400


class Presser:
    def __init__(self, page, start, seed):
        """`start()` opens the page afresh."""
        self.page, self.start, self.chance = page, start, random.Random(seed)
        self.pressed, self.missed, self.trail = [], [], []
        self.barriers = set()
        """To someone with only a keyboard, or with a screen reader."""
        self.shown_by = {}
        """For each kind, the press after which it was first seen."""

    def press_everything(self):
        """Fails on any notice of failure."""
        self._begin()
        while waiting := [kind for kind in self.shown_by if kind not in self.pressed + self.missed]:
            assert len(self.shown_by) < MOST_KINDS, "The page keeps offering new kinds of control."
            kind = self._next(waiting)
            if not self._reach(kind):
                self._begin()
            if not self._reach(kind):
                self.missed.append(kind)
                continue
            self.pressed.append(kind)
            self._press(kind, 1)
            if self._reach(kind, depth=1):
                self._press(kind, 2)
        return self

    def _begin(self):
        self.start()
        self.home, self.trail = urlsplit(self.page.url).path, []
        self._look()

    def _next(self, waiting):
        """What has only just appeared is the likeliest to go again, so it comes first."""
        in_view = [kind for kind in waiting if kind in self.in_view]
        newest = [kind for kind in in_view if self.shown_by[kind] == self.shown_by[in_view[-1]]]
        return self.chance.choice(newest or waiting)

    def _reach(self, kind, depth=6):
        """Presses whatever first showed it, and whatever first showed that."""
        opener = self.shown_by[kind]
        if kind not in self._look() and depth and opener and self._reach(opener, depth - 1):
            self._press(opener, 1)
        return kind in self.in_view

    def _press(self, kind, times):
        self.trail.append(kind)
        press = [kind, self.chance.random(), times]
        failures, barriers = self.page.evaluate("(press) => pressOneOfKind(press)", press)
        self.barriers |= {f"{kind}: {barrier}" for barrier in barriers}
        assert not failures, f"{failures} after pressing {self.trail[-6:]}"
        if urlsplit(self.page.url).path == self.home:
            self._look()
        else:
            self._begin()

    def _look(self):
        self.in_view = self.page.evaluate("kindsOffered()")
        for kind in self.in_view:
            self.shown_by.setdefault(kind, self.trail[-1] if self.trail else None)
        return self.in_view
