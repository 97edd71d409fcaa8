"""How often search finds a name, over every name in the rules. `pytest -s` prints the rates."""

import random
import re
import string
from collections import defaultdict

import pytest
from browsing import watched
from projects import CHECKOUT

from rulewright.loading import load_project

SLIPS = {
    "dropped": lambda name, at, letter: name[:at] + name[at + 1 :],
    "added": lambda name, at, letter: name[:at] + letter + name[at:],
    "changed": lambda name, at, letter: name[:at] + letter + name[at + 1 :],
    "swapped": lambda name, at, letter: name[:at] + name[at + 1 : at + 2] + name[at] + name[at + 2 :],
}
QUESTIONS = [
    "what is {}",
    "What's the {}?",
    "how does {} work",
    "what does {} do",
    "how do I use {}",
    "rules for {}",
    "can you explain {} please",
]


def bare(name):
    return re.sub(r"[\W_]", "", name.lower())


@pytest.fixture(scope="module")
def games():
    return [loaded.game for loaded in load_project(CHECKOUT, check=False).games.values()]


@pytest.fixture(scope="module")
def owners(games):
    """Each name, abbreviation and alias, with the addresses that have it, case and punctuation aside."""
    spellings, addresses = set(), defaultdict(set)
    for game in games:
        for thing in (game, *game.everything()):
            for name in filter(None, (thing.name, thing.abbreviation, *thing.aliases)):
                spellings.add(name)
                addresses[bare(name)].add(game.address(thing))
    return {name: addresses[bare(name)] for name in sorted(spellings)}


@pytest.fixture(scope="module")
def find(browser, site_url):
    """`find(queries, reading, most)` gives the first addresses that the site's own search finds for each."""
    with watched(browser.new_context()) as context:
        page = context.new_page()
        page.goto(site_url)
        finder = page.evaluate_handle(
            "async (module) => (await import(module)).Finder.load()",
            f"{site_url}assets/rulewright/search/finder.js",
        )
        script = """(finder, [queries, reading, most]) =>
            queries.map((text) => finder.find(text, reading).slice(0, most).map((hit) => hit.card.address))"""
        yield lambda queries, reading, most: finder.evaluate(script, [queries, reading, most])


def assert_rate(title, cases, least, most, find, games):
    """Asks from the home page and from inside each game. A case is a query and its right addresses."""
    assert len(cases) > 200
    for reading in ("", *(game.id for game in games)):
        found = find([query for query, _ in cases], reading, most)
        missed = [
            query for (query, wanted), hits in zip(cases, found, strict=True) if wanted.isdisjoint(hits)
        ]
        rate = 1 - len(missed) / len(cases)
        print(f"\n{title}, from {reading or 'home'}: {rate:.1%} of {len(cases)}; missed {missed}", end="")
        assert rate >= least, missed


def test_a_unique_name_is_the_first_hit(find, owners, games):
    cases = [(name, addresses) for name, addresses in owners.items() if len(addresses) == 1]
    assert_rate("Unique names", cases, least=0.98, most=1, find=find, games=games)


@pytest.mark.parametrize("slip", SLIPS)
def test_a_mistyped_name_is_in_the_first_three(slip, find, owners, games):
    chance = random.Random(slip)

    def mistyped(name):
        letters = [at for at, letter in enumerate(name) if letter.isalpha()]
        while True:
            typed = SLIPS[slip](name, chance.choice(letters), chance.choice(string.ascii_lowercase))
            if bare(typed) != bare(name):
                return typed

    long = [name for name in owners if sum(map(str.isalpha, name)) >= 6]
    cases = [(mistyped(name), owners[name]) for name in long]
    assert_rate(f"A letter {slip}", cases, least=0.9, most=3, find=find, games=games)


def test_a_shared_name_lists_all_that_have_it_with_the_game_being_read_first(find, owners, games):
    shared = {name: addresses for name, addresses in owners.items() if len(addresses) > 1}
    assert shared
    for game in games:
        for (name, addresses), hits in zip(shared.items(), find(list(shared), game.id, 30), strict=True):
            own = {address for address in addresses if address.startswith(f"{game.id}/")}
            assert set(hits[: len(own)]) == own, name
            assert addresses <= set(hits), name


@pytest.mark.parametrize("form", QUESTIONS)
def test_a_question_finds_its_rule_in_the_first_three(form, find, games):
    addresses = defaultdict(set)
    for game in games:
        for rule in game.rules.values():
            addresses[rule.name.lower()].add(game.address(rule))
    for reading in ("", "playing", *(game.id for game in games)):
        found = find([form.format(name) for name in addresses], reading, 3)
        missed = []
        for (name, wanted), hits in zip(addresses.items(), found, strict=True):
            # Within a game that has such a rule, only its own will do.
            own = {address for address in wanted if address.startswith(f"{reading}/")}
            missed += [name] * (own or wanted).isdisjoint(hits)
        rate = 1 - len(missed) / len(addresses)
        print(f"\n{form}, from {reading or 'home'}: {rate:.1%} of {len(addresses)}; missed {missed}", end="")
        assert rate >= 0.95, missed


def test_the_manual_follows_the_games_unless_it_is_being_read(find, games):
    titles = [path.read_text("utf-8").partition("\n")[0][2:] for path in (CHECKOUT / "docs").glob("*.md")]
    queries = [*titles, "dice", "how does cover work", "how do I roll"]
    folders = tuple(f"{game.id}/" for game in games)
    for reading in ("", games[0].id):
        for query, hits in zip(queries, find(queries, reading, 1000), strict=True):
            in_manual = [not address.startswith(folders) for address in hits]
            assert in_manual == sorted(in_manual), query
    assert find(["dice"], "playing", 1) == [["dice/"]]
