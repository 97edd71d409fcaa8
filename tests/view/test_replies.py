"""Replies that carry only what changed come to the same as whole ones."""

import json
from itertools import count
from random import Random
from xml.dom.minidom import parseString

import pytest
from engine.shipped import LOADED, example_runs
from hypothesis import given
from hypothesis import strategies as st
from view.pressing import TYPED, Drawn, any_edit, ask

from rulecalc import bridge
from rulecalc.view import replies
from rulecalc.view.deltas import delta_between
from rulecalc.view.editor import Editor
from rulecalc.view.markup import el, join
from rulecalc.view.patches import patches_between

TOKENS = map(str, count())
JSON = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "", "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("abc"), inner),
)


@pytest.fixture(scope="module", autouse=True)
def games():
    for loaded in LOADED.values():
        bridge.load(json.dumps(loaded.data))


def changed(old, delta):
    if "is" in delta:
        return delta["is"]
    if "length" in delta:
        old = dict(enumerate(old[delta["skip"] :]))
        inner = [delta["keys"].get(str(at)) for at in range(delta["length"])]
        return [changed(old.get(at), it) if it else old[at] for at, it in enumerate(inner)]
    kept = {key: it for key, it in old.items() if key not in delta.get("gone", ())}
    return kept | {key: changed(old.get(key), it) for key, it in delta["keys"].items()}


@given(JSON, JSON)
def test_a_delta_turns_any_value_into_any_other(old, new):
    delta = json.loads(json.dumps(delta_between(old, new)))
    assert json.dumps(changed(old, delta) if delta else old, sort_keys=True) == json.dumps(
        new, sort_keys=True
    )


def any_html(chance, depth=0):
    if depth and chance.random() < 0.3:
        return chance.choice(["a", "<", "", None])
    children = [any_html(chance, depth + 1) for _ in range(chance.choice([1, 2, 2, 2]) * (depth < 3))]
    return el(chance.choice(["div", "div", "div", "b"]), children, id=chance.choice([None] * 9 + ["x"]))


def patched(html, patches):
    def parsed(text):
        return parseString(f"<view>{text}</view>").documentElement

    view = parsed(html)
    for path, tag, new in patches:
        target = view
        for place in path:
            target = [child for child in target.childNodes if child.nodeType == child.ELEMENT_NODE][place]
        assert target.tagName == tag
        target.parentNode.replaceChild(parsed(new).firstChild, target)
    return view.toxml()


def test_patches_turn_any_drawing_into_any_other():
    depths = set()
    for seed in range(500):
        chance = Random(seed)
        old, new = join([any_html(chance)]), join([any_html(chance)])
        if (patches := patches_between(old, new)) is not None:
            assert patched(old, patches) == patched(new, [])
            depths |= {len(patch.path) for patch in patches}
    assert depths >= {1, 2, 3}


class Page:
    """Keeps its facts from deltas alone, and sends its document only when it is asked to."""

    def __init__(self, name, link):
        self.name, self.token, self.facts = name, None, {"state": {}}
        self.send(source={"link": link})

    def send(self, *edits, **more):
        game, calculator = self.name.split("/")
        tokens = {"has": self.token, "shows": self.token, "next": next(TOKENS)}
        request = {"op": "view", "game": game, "calculator": calculator, "root": "", "tokens": tokens}
        request |= {
            "readings": {},
            "switched": {},
            "pinned": True,
            "state": self.facts["state"],
            "edits": edits,
        }
        self.request = json.dumps(request | more)
        self.ahead, self.text = bridge.begin(self.request), bridge.finish()
        reply = json.loads(self.text)
        if "delta" in reply:
            self.token, self.facts = tokens["next"], changed(self.facts, reply["delta"])
        elif "document" in reply:
            self.token, self.facts = tokens["next"], reply | {"document": json.loads(reply["document"])}
        return reply

    def whole(self):
        return ask(self.name, {"document": json.dumps(self.facts["document"])}, [], self.facts["state"])


@pytest.mark.parametrize("name", ["dd12/character", "stars/combat", "star-frontiers/to-hit"])
def test_a_page_that_gets_only_changes_has_what_a_whole_reply_gives(name):
    chance, page = Random(1), Page(name, example_runs(name)[0].fragment)
    for _ in range(40):
        whole = page.whole()
        assert (page.facts["document"], page.facts["link"]) == (json.loads(whole["document"]), whole["link"])
        page.send(any_edit(Drawn(whole["html"], chance.choice(TYPED)), chance))


@pytest.fixture
def veteran():
    largest = max(example_runs("dd12/character"), key=lambda run: len(run.fragment))
    page = Page("dd12/character", largest.fragment)
    page.send(["mode", "edit"])
    return page


def test_a_rename_sends_two_tags_and_at_most_two_kilobytes(veteran):
    for key in range(210):  # By then each command pushes an old one's id out.
        reply = veteran.send(["rename", f"Ilse {key}"])
    assert [tag for _, tag, _ in reply["patches"]] == ["input", "p"]
    assert (len(veteran.text) <= 2000, veteran.ahead) == (True, "")


def test_the_headline_comes_first_and_is_what_the_whole_reply_has(veteran):
    before = veteran.whole()["html"]
    score = next(edit for edit in Drawn(before, "0").edits if edit[0] == "set" and "." in edit[1])
    reply = veteran.send(score)
    figure = json.loads(veteran.ahead)["headlines"].partition("</details>")[0]
    assert figure not in before
    assert figure in reply["headlines"]
    assert reply["headlines"] in veteran.whole()["html"]


@pytest.mark.parametrize("name", ["dd12/character", "stars/combat", "dd12/point-buy"])
def test_a_rehearsal_makes_edits_and_leaves_no_trace(name, monkeypatch):
    page, made = Page(name, example_runs(name)[0].fragment), []
    before, submit = page.whole()["html"], Editor.submit
    with monkeypatch.context() as patched:
        patched.setattr(Editor, "submit", lambda *given: made.append(given[1].do) or submit(*given))
        for turn in range(3):
            bridge.rehearse(page.request, turn)
    assert len(made) >= 3
    reply = page.send()
    assert (reply["patches"], reply["delta"], page.whole()["html"]) == ([], {"keys": {}}, before)


def test_a_worker_that_has_been_restarted_asks_for_the_document(veteran):
    replies._drawings.clear()
    assert veteran.send(["rename", "Ilse"]) == {"is_forgotten": True}
    reply = veteran.send(["rename", "Ilse"], source={"document": json.dumps(veteran.facts["document"])})
    assert 'value="Ilse"' in reply["html"]
