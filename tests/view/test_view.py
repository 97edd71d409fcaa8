"""The HTML of calculators, through the same requests that the browser makes."""

import json
import re
from random import Random
from unittest.mock import patch

import pytest
from engine.shipped import BUILDERS, CALCULATORS, JUNK, LOADED, example_runs, find, wander
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from view.pressing import TYPED, Drawn, any_edit, ask

from rulecalc import bridge
from rulecalc.results.documents import Document


@pytest.fixture(scope="module", autouse=True)
def games():
    for loaded in LOADED.values():
        bridge.load(json.dumps(loaded.data))


@pytest.mark.parametrize("name", CALCULATORS)
@settings(max_examples=3)
@given(chance=st.randoms())
def test_pressing_anything_gives_a_page_in_the_games_words(name, chance):
    seeded = Random(0)  # Or the same presses would lead to other pages, and Hypothesis could not repeat them.
    reply = ask(name, {"link": example_runs(name)[0].fragment})
    for _ in range(40 if find(name)[1].saves else 10):
        drawn = Drawn(reply["html"], chance.choice(TYPED))
        assert [identity for identity, uses in drawn.ids.items() if uses > 1] == []
        assert not re.search(r"[a-z]_[a-z]|cannot be worked out|==|Fraction\(", drawn.text, re.IGNORECASE)
        assert reply["focus"] in (None, *drawn.ids)
        edit = any_edit(drawn, chance)
        with patch.object(bridge, "_random", seeded):
            after = ask(name, {"document": reply["document"]}, [edit], reply["state"])
        assert "html" in after or not re.search(
            r"[a-z]_[a-z]|cannot be worked out|no longer there", after["refused"]
        ), edit
        reply = after if "html" in after else reply


@pytest.mark.parametrize("name", CALCULATORS)
@settings(max_examples=3)
@given(chance=st.randoms())
def test_answers_of_any_shape_can_be_drawn_at_every_step(name, chance):
    game, calculator = find(name)
    # Bad answers pile up along a walk, so every fourth of its states shows nearly all of them.
    for _, answers, readings in list(wander(name, chance, 8, junk=0.5))[3::4]:
        document = Document(game.id, calculator.id, {**answers, "gone": chance.choice(JUNK)}, readings)
        source = {"document": json.dumps(document.to_json())}
        for step in calculator.steps or [None]:
            state = {"step": step.id if step else "", "mode": "edit"}
            assert "Discard it" in ask(name, source, state=state)["html"]
        assert "html" in ask(name, source, state={"mode": "play"})
        assert ask(name, source, op="markdown")["markdown"].startswith("# ")


def test_a_discarded_answer_goes_and_the_rest_stay():
    document = Document("stars", "check", {"attribute": 7, "luck": 2})
    reply = ask("stars/check", {"link": document.fragment()})
    assert json.loads(reply["document"])["answers"]["luck"] == 2
    (discard,) = [edit for edit in Drawn(reply["html"]).edits if edit[0] == "forget"]
    answers = json.loads(ask("stars/check", {"document": reply["document"]}, [discard])["document"])[
        "answers"
    ]
    assert ("luck" in answers, answers["attribute"]) == (False, 7)


def test_rows_move_and_go_with_their_answers():
    phases = [{"career": career} for career in ("army", "navy", "agent")]
    link = Document("stars", "character", {"phases": phases}).fragment()
    reply = ask("stars/character", {"link": link}, [["earlier", "phases", "3"], ["remove", "phases", "1"]])
    assert [row["career"] for row in json.loads(reply["document"])["answers"]["phases"]] == ["agent", "navy"]


def test_an_edit_too_large_to_open_again_is_refused():
    assert "limit is 2 MB" in ask("stars/character", {}, [["set", "notes", "x" * 2_000_000]])["refused"]


@pytest.mark.parametrize("name", BUILDERS)
def test_the_readers_words_stay_words_in_markdown(name):
    words = "<b>x</b> **bold** _it_ `code` [a](http://b.c) www.d.e ![i](j) ~~s~~ &amp; a|b \\"
    edits = [["rename", words], ["set", "notes", f"# {words}\n\n- {words}\n    code"]]
    document = ask(name, {"link": example_runs(name)[0].fragment}, edits)["document"]
    markdown = ask(name, {"document": document}, op="markdown")["markdown"]
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)
    drawn = Drawn(html)
    assert drawn.tags <= {"h1", "h2", "p", "ul", "li", "strong"}
    assert (drawn.text.count(words), html.count("<h1>")) == (3, 1)
