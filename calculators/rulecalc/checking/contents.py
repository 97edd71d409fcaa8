"""Checking how a game's chapters and rules nest."""

from rulecalc.checking.type_checker import TypeChecker
from rulecalc.errors import suggestion
from rulecalc.limits import CHAPTER_DEPTH
from rulecalc.model.records import Collection
from rulecalc.model.rulebook import Chapter


def check_contents(checker: TypeChecker) -> None:
    for chapter in checker.game.chapters.values():
        _check_parent(checker, chapter)
        for before, rule in zip([1, *(rule.level for rule in chapter.rules)], chapter.rules, strict=False):
            if rule.level > before + 1:
                message = f"level {rule.level} needs a rule of level {rule.level - 1} before it"
                checker.warn((*rule.path, "level"), message)
    for collection in checker.game.collections.values():
        _check_parent(checker, collection)


def _check_parent(checker: TypeChecker, part: Chapter | Collection) -> None:
    game = checker.game
    if not (link := part.parent):
        return
    if not game.parent_of(part):
        hint = suggestion(link.text, game.chapters)
        checker.fault(link.path, f"none of the chapters has the id '{link.text}'{hint}", link.text)
    trail = [part]
    while parent := game.parent_of(trail[-1]):
        if parent is part:
            loop = " -> ".join(each.id for each in [*trail, part])
            checker.fault(link.path, f"a chapter cannot be part of itself: {loop}", link.text)
        elif len(trail) == CHAPTER_DEPTH:
            checker.fault(link.path, f"chapters can nest at most {CHAPTER_DEPTH} deep", link.text)
        if parent in trail or len(trail) == CHAPTER_DEPTH:
            return
        trail.append(parent)
