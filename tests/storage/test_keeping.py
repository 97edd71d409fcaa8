"""Addresses, sites that share a host, what the first release stored, and the size of Undo."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from storage.imitation import Tab

SAMPLES = Path(__file__).with_name("samples")


def fill_from(tab, sample, store="localStorage"):
    stored = json.loads((SAMPLES / sample).read_text(encoding="utf-8"))[store]
    tab.begin(f"Object.assign({store}, $[0])", {key: json.dumps(value) for key, value in stored.items()})
    tab.begin("", reload=True)


def address_of(tab):
    return tab.begin("location.hash")


@pytest.fixture
def ann(imitation):
    tab = Tab(imitation, "first").visit()
    tab.edit("rename", "Ann")
    return tab


def test_your_own_address_opens_it_as_it_is_now_and_anyone_elses_a_copy(ann, imitation):
    bookmark = address_of(ann)
    ann.edit("set", "might", "3")
    later = Tab(imitation, "later").visit(bookmark)
    later.edit("set", "notes", "Brave")
    assert [document["answers"] for document in later.stored.values()] == [
        {"might": 3, "notes": "Brave", "packs": []}
    ]

    friend = Tab(imitation, "friend", site="/two/").visit(bookmark)
    assert friend.begin("session.subject.isCopy")
    assert (friend.shown["name"], friend.shown["answers"]["might"], friend.stored) == ("Ann", 0, {})


def test_the_builder_opens_what_was_last_open_and_not_the_last_edited(ann, imitation):
    first = ann.id
    ann.run("session.open({id: 'second'})")
    ann.edit("rename", "Bo")
    ann.run("session.open({id: $[0]})", first)
    assert [tab.visit().shown["name"] for tab in (ann, Tab(imitation, "new"))] == ["Ann", "Ann"]


def test_a_gesture_is_one_step_even_while_python_is_busy_and_a_reading_is_another(ann):
    for gesture, typed in [("one", "a"), ("one", "ab"), ("two", "ab c"), ("two", "ab cd")]:
        ann.begin("session.edit(['set', 'notes', $[0]], $[1])", typed, gesture)
    ann.do("switch", ruling="luck", reading="ignored")
    ann.reload()
    seen = []
    for direction in ["undo"] * 3 + ["redo"] * 3:
        ann.do(direction)
        seen.append((ann.shown["answers"].get("notes"), ann.begin("readReadings('game').luck")))
    assert seen == [
        ("ab cd", None),
        ("ab", None),
        (None, None),
        ("ab", None),
        ("ab cd", None),
        ("ab cd", "ignored"),
    ]


def test_work_that_waited_in_a_closed_tab_is_done_by_the_next(imitation):
    closed = Tab(imitation, "closed")
    closed.begin("mount(); session.edit(['rename', 'Ann']); dispatchEvent(new Event('pagehide'))")
    assert [Tab(imitation, name).visit().names for name in ("next", "another")] == [["Ann"], ["Ann"]]


def test_with_storage_full_a_link_asks_before_it_takes_the_place_of_unsaved_work(ann):
    link = ann.begin("session.subject.link")
    ann.begin("browser.isFull = true")
    ann.edit("rename", "Anna")
    ann.visit(link)
    assert (ann.shown["name"], ann.begin("said.includes('askToDiscard')")) == ("Anna", True)


def test_sites_share_nothing_new_and_each_keeps_what_the_first_release_stored(imitation):
    one, two = Tab(imitation, "one"), Tab(imitation, "two", site="/two/")
    fill_from(one, "first-release.json")
    assert one.visit().shown == two.visit().shown
    assert (one.shown["name"], one.shown["readings"]) == ("Bo", {"luck": "ignored"})

    one.edit("rename", "Bodil")
    one.do("switch", ruling="luck", reading="counts")
    two.run("deleteSaved('1-2-3'); session.open({id: 'new'})")
    two.edit("rename", "Cy")
    assert (one.names, two.names) == (["Ann", "Bodil"], ["Bo", "Cy"])
    assert two.shown["readings"] == {"luck": "ignored"}

    # A tab of the first release, still open, edits what the first site has since made its own.
    one.begin("localStorage[$[0]] = localStorage[$[0]].replace('Bo', 'Bob')", "rulewright:saved:4-5-6")
    two.run("restoreSaved('1-2-3')")
    for tab in (one, two):
        tab.reload()
    assert (one.names, two.names) == (["Ann", "Bob", "Bodil"], ["Ann", "Bob", "Cy"])


def test_what_the_first_release_stored_is_copied_once_and_opens_even_with_no_room(imitation):
    full = Tab(imitation, "full")
    full.begin("browser.isFull = true")
    fill_from(full, "first-release.json")
    assert (full.names, full.visit().shown["readings"]) == (["Ann", "Bo"], {"luck": "ignored"})

    full.begin("browser.isFull = false")
    full.reload()
    full.run("deleteSaved('1-2-3')")
    full.reload()
    full.begin("for (const key of host.keys('saved:')) host.writeText(`saved:${key}`, undefined)")
    assert full.names == ["Bo"]


def test_a_site_that_has_moved_can_copy_from_its_old_path(ann, imitation):
    moved = Tab(imitation, "moved", site="/one/deeper/").visit()
    assert moved.names == []
    moved.run("for (const saved of neighboursSaved()) saved.copyHere()")
    assert (moved.names, ann.names, moved.begin("neighboursSaved()")) == (["Ann"], ["Ann"], [])


def test_what_format_1_stored_still_opens(imitation):
    tab = Tab(imitation, "tab")
    for store in ("localStorage", "sessionStorage"):
        fill_from(tab, "format-1.json", store)
    tab.visit()
    assert (tab.names, tab.shown["answers"]["might"], tab.shown["readings"]) == (
        ["Anna"],
        2,
        {"luck": "ignored"},
    )
    tab.do("undo")
    tab.do("undo")
    tab.run("restoreSaved('gone')")
    assert tab.names == ["Ann", "Bo"]


def test_undo_stays_small_when_the_document_is_large(imitation):
    script = """
        const history = new UndoHistory('long');
        const log = Array.from({length: 1500}, (_, n) => ({n, said: 'y'.repeat(90)}));
        let fight = {round: 0, notes: 'x'.repeat(50_000), log};
        const start = JSON.stringify(fight);
        for (let round = 1; round <= 20; round++) {
          const [first, ...rest] = fight.log;
          const next = {round, notes: `${fight.notes}!`, log: [{...first, n: -round}, ...rest, {round}]};
          history.record(fight, next);
          fight = next;
        }
        const size = JSON.stringify(sessionStorage).length;
        for (; history.can('undo'); history.move('undo')) fight = history.peek('undo', fight);
        [start.length, size, JSON.stringify(fight) === start]
    """
    document, history, is_back = Tab(imitation, "tab").begin(script)
    assert document > 200_000 > 20 * history and is_back


KEYS = st.sampled_from(["a", "b", "constructor", "__proto__"])
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.text("ab🙂🙃", max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner),
    max_leaves=8,
)


@settings(deadline=None)
@given(earlier=VALUES, later=VALUES)
def test_a_stored_difference_leads_both_ways(node, earlier, later):
    script = """{
        const [earlier, later] = $.map((text) => JSON.parse(text));
        const change = JSON.parse(JSON.stringify(difference(earlier, later) ?? null));
        change ? [apply(later, change, 0), apply(earlier, change, 1)] : [later, earlier]
    }"""
    assert Tab(node, "pure").begin(script, json.dumps(earlier), json.dumps(later)) == [earlier, later]
