"""Whatever is done to a real rule file, the result is a game or messages that point into the files."""

import json
import os
import random
import re
import shutil

import pytest
from lantern import FILES
from projects import CHECKOUT

from rulewright.loading import load_project

ROUNDS = int(os.environ.get("RULEWRIGHT_MUTATION_ROUNDS", "1"))
MARKS = [
    *"\t\n :#-[]{},'\"*&!|>%@`?\\.=()/0\xa0“”–×\x00\ufeff😀",
    ": ",
    " #",
    "\n  ",
    "- ",
    "{{",
    "]]",
    "\n---\n",
]
VALUES = [
    "",
    "[]",
    "{}",
    "[[]]",
    "{a: b}",
    "[a, a]",
    "0",
    "-1",
    "1.5",
    "9" * 15,
    "no",
    "None",
    "x y",
    "''",
    "1/0",
]


def mutated(text, rng):
    lines = text.splitlines(keepends=True)
    line, other, at = rng.randrange(len(lines)), rng.randrange(len(lines)), rng.randrange(len(text))
    words = list(re.finditer(r"\w+", text))
    word, values = rng.choice(words), list(re.finditer(r"(?<=: )[^,}\n]+", text))
    value = rng.choice(values)
    edits = [
        text[:at] + rng.choice(MARKS) + text[at:],
        text[:at] + text[at + rng.randint(1, 8) :],
        text[:at],
        "".join(lines[:line] + lines[line + 1 :]),
        "".join([*lines[:line], lines[other], *lines[line:]]),
        "".join([*lines[:line], " " * rng.randrange(9) + lines[line].lstrip(), *lines[line + 1 :]]),
        text[: word.start()] + rng.choice(words)[0] + text[word.end() :],
        text[: value.start()] + rng.choice(VALUES) + text[value.end() :],
        text[: value.start()] + rng.choice(values)[0] + text[value.end() :],
    ]
    return rng.choice(edits)


def assert_a_game_or_located_messages(root):
    project = load_project(root)
    for loaded in project.games.values():
        assert json.loads(json.dumps(loaded.data)) == loaded.data
    assert project.games or project.messages
    for message in project.messages:
        lines = (root / message.place.file).read_bytes().decode().removeprefix("\ufeff").split("\n")
        assert 1 <= message.place.line <= len(lines), str(message)
        assert 1 <= message.place.column <= len(lines[message.place.line - 1]) + 1, str(message)
        assert re.match(r"rules-data/\S+:\d+:\d+: \S", str(message))
    return bool(project.messages)


def mutate_and_load(root, files, rng):
    clean = {path: path.read_bytes() for path in files}
    for path, content in clean.items():
        path.write_bytes(mutated(content.decode(), rng).encode())
    refused = assert_a_game_or_located_messages(root)
    for path, content in clean.items():
        path.write_bytes(content)
    return refused


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file(game, name):
    rng = random.Random(name)
    refused = [mutate_and_load(game.root, [game.folder / name], rng) for _ in range(25 * ROUNDS)]
    assert any(refused)


@pytest.mark.parametrize("name", sorted(path.parent.name for path in CHECKOUT.glob("rules-data/*/game.yaml")))
def test_the_real_games(tmp_path, name):
    """Many files at a time, since each load takes a while."""
    folder = shutil.copytree(CHECKOUT / "rules-data" / name, tmp_path / "rules-data" / name)
    rng, files = random.Random(name), sorted(folder.rglob("*.yaml"))
    calculators = sorted(folder.glob("calculators/**/*.yaml"))
    samples = [rng.sample(*each) for each in [(files, 20), (calculators, 3), (calculators, 3)] * 3 * ROUNDS]
    assert [sample for sample in samples if mutate_and_load(tmp_path, sample, rng)]
