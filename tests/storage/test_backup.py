"""Backing up and restoring. Two sites on one host stand in for two devices."""

import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stated_limits import at_limit
from storage.imitation import GAME, Tab
from storage.test_keeping import fill_from

from rulecalc import limits

SAMPLE = Path(__file__).with_name("samples").joinpath("backup-1.json").read_text(encoding="utf-8")


def back_up(tab):
    return tab.begin("makeBackup().text")


def restore(tab, content, padding=0):
    """How many entries came to each outcome, or why the file was refused."""
    octets = list(content.encode() if isinstance(content, str) else content)
    script = """readBackup(new Blob([new Uint8Array($[0]), ' '.repeat($[1])]), $[2])
        .then((entries) => (globalThis.restored = restoreBackup(entries)).items.map((item) => item.outcome))
        .catch((error) => { if (error instanceof Refusal) return error.message; throw error })"""
    said = tab.begin(script, octets, padding, limits.BACKUP_BYTES)
    return said if isinstance(said, str) else Counter(said)


def swap(tab, kind="saved"):
    tab.begin("swap(restored, restored.items.find((item) => item.kind === $[0]))", kind)


def what_differs(tab, kind="saved"):
    """Between the version in use and the other."""
    script = """{
        const item = restored.items.find((item) => item.kind === $[0]);
        const { contents } = KINDS[item.kind];
        [...differences(contents(inUse(item)), contents(item.other), new GameWords('game', $[1]))]
    }"""
    return tab.begin(script, kind, GAME)


def save(tab, name, identifier="ann", **answers):
    document = {"format": 1, "game": "game", "calculator": "hero", "name": name, "answers": answers}
    tab.begin("saveOrHold($[0], {document: $[1], pinned: false})", identifier, document)


def everything(tab):
    return tab.begin("({...localStorage})")


@pytest.fixture
def phone(imitation):
    return Tab(imitation, "phone")


@pytest.fixture
def laptop(imitation):
    return Tab(imitation, "laptop", site="/two/")


@pytest.mark.parametrize(
    "content", [SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n")], ids=["plain", "windows"]
)
def test_the_first_format_restores_whole_and_backs_up_the_same(phone, content):
    assert restore(phone, content) == {"added": 4}
    assert phone.visit("#hero.saved=ann").shown["answers"]["might"] == 2
    assert phone.begin(
        "[parties.list().map(partyName), keptRows.list()[0].answers, readReadings('game')]"
    ) == [
        ["Zoë"],
        {"load": 9},
        {"luck": "ignored"},
    ]
    written, sample = (json.loads(text)["entries"] for text in (back_up(phone), SAMPLE))
    assert [entry["record"] for entry in written] == [entry["record"] for entry in sample]
    assert restore(phone, content) == {"same": 4}


def test_parties_kept_rows_and_versions_as_they_were_first_stored(phone):
    fill_from(phone, "table-1.json")
    assert restore(phone, SAMPLE) == {"added": 1, "newer": 1, "same": 2}
    assert phone.begin("parties.list().map(partyName)") == ["Anna"]


def test_what_the_first_release_saved_is_backed_up_too(phone, imitation):
    fill_from(phone, "first-release.json")
    before, backup = (phone.stored, phone.begin("readReadings('game')")), back_up(phone)
    imitation.wipe()
    restore(phone, backup)
    assert all(before)
    assert (phone.stored, phone.begin("readReadings('game')")) == before


def test_work_goes_to_and_fro_and_an_old_backup_undoes_none_of_it(phone, laptop):
    save(phone, "First")
    restore(laptop, old := back_up(phone))
    save(laptop, "Second")
    assert restore(phone, back_up(laptop)) == {"updated": 1}
    assert restore(phone, old) == {"newer": 1}
    assert phone.names == ["Second"]


@pytest.mark.parametrize("phone_is_last", [True, False])
def test_when_both_changed_both_are_kept_once(phone, laptop, phone_is_last):
    save(phone, "First")
    restore(laptop, back_up(phone))
    for tab in (laptop, phone) if phone_is_last else (phone, laptop):
        save(tab, tab.name)
    backup = back_up(laptop)
    assert restore(phone, backup) == {"both": 1}
    restore(phone, backup)
    assert phone.names == ["laptop (from backup)", "phone"]
    assert phone.stored["ann"]["name"] == "phone"


@settings(max_examples=25)
@given(st.lists(st.tuples(st.booleans(), st.none() | st.integers(-1, 9)), max_size=14))
def test_a_restore_replaces_only_what_the_backup_grew_from(node, steps):
    """A version's name begins with that of the one it was edited from."""
    node.wipe()
    tabs, backups = [Tab(node, "phone"), Tab(node, "laptop", site="/two/")], []
    for number, (which, step) in enumerate(steps):
        tab = tabs[which]
        if step is None:
            save(tab, f"{tab.stored.get('ann', {}).get('name', '')}{number}.")
        elif step < 0 or not backups:
            backups.append((back_up(tab), tab.names))
        else:
            (backup, names), before = backups[step % len(backups)], tab.names
            restore(tab, backup)
            for name in (*before, *names):
                assert any(now.startswith(name.split(" ")[0]) for now in tab.names)


def test_your_own_readings_stay_and_the_rest_are_filled_in(phone, laptop):
    phone.begin("writeReadings('game', {luck: 'counts'})")
    laptop.begin("writeReadings('game', {luck: 'ignored', fate: 'kind'})")
    assert restore(phone, back_up(laptop)) == {"differs": 1}
    assert phone.begin("readReadings('game')") == {"luck": "counts", "fate": "kind"}
    assert what_differs(phone, "readings") == [["Luck", "It counts", "It is ignored"]]
    swap(phone, "readings")
    assert phone.begin("readReadings('game')") == {"luck": "ignored", "fate": "kind"}


def test_a_record_that_cannot_be_read_is_neither_backed_up_nor_overwritten(phone):
    phone.begin("""writeRecord('ann', '{"format": 2}')""")
    assert phone.begin("makeBackup().damaged") == 1
    restore(phone, SAMPLE)
    assert (phone.begin("readRecord('ann')"), phone.names) == ('{"format": 2}', ["Zoë (from backup)"])


DAMAGE = {
    "is empty": " ",
    "cut off": SAMPLE[:-20],
    "not a backup that": "[1]",
    "one exported file": '{"format": 1, "game": "game", "answers": {}}',
    "a set of house rules": '{"format": 1, "game": "game", "changes": {}}',
    "“format” or its": SAMPLE.replace('"format": 1,\n', '"format": {"toString": 1},\n'),
    "newer format": SAMPLE.replace('"format": 1,\n', '"format": 2,\n'),
    "entry 1 cannot": SAMPLE.replace('"answers": {"might"', '"answer": {"might"'),
    "entry 2 cannot": SAMPLE.replace('["ann", "gone"]', '"ann"'),
    "entry 3 cannot": SAMPLE.replace('{"load": 9}', "null"),
    "entry 4 cannot": SAMPLE.replace('{"luck": "ignored"}}}', '{"luck": 1}}}'),
    "lacks: “constructor”": SAMPLE.replace('"kept"', '"constructor"'),
    "given twice": json.dumps(json.loads(SAMPLE) | {"entries": json.loads(SAMPLE)["entries"] * 2}),
    "UTF-8": SAMPLE.encode("cp1252"),
}


def test_a_damaged_file_is_refused_with_nothing_changed(phone):
    save(phone, "Mine", "mine")
    before = everything(phone)
    for reason, content in DAMAGE.items():
        assert reason in restore(phone, content)
        assert everything(phone) == before


@at_limit("BACKUP_BYTES")
def test_the_largest_backup(phone, size, within):
    said = restore(phone, SAMPLE, padding=size - len(SAMPLE.encode()))
    assert ("too large" not in said, bool(phone.names)) == (within, within)


def test_storage_that_fills_up_half_way_is_put_back(phone, laptop):
    save(phone, "First")
    restore(laptop, back_up(phone))
    for identifier in ("ann", "bo", "cy"):
        save(laptop, "A longer name", identifier)
    backup, before = back_up(laptop), everything(phone)
    phone.begin("browser.room = JSON.stringify(localStorage).length + 300")
    assert restore(phone, backup).startswith("There is no room")
    assert everything(phone) == before


def test_stored_house_rules_go_into_a_backup_and_come_back_in_force(phone, laptop):
    record = {"format": 1, "game": "game", "name": "Ours", "changes": {"numbers/might": 7}, "updated": 5}
    for key, stored in {"house:ours": record, "in-force:game": {"format": 1, "id": "ours"}}.items():
        phone.begin("localStorage.setItem($[0], $[1])", f"rulewright:/one/:{key}", json.dumps(stored))
    assert laptop.begin("!inForce('game')")
    restore(laptop, back_up(phone))
    assert laptop.begin("inForce('game').changes") == {"numbers/might": 7}


def test_the_book_stays_in_force_until_the_reader_takes_the_backups_choice(phone):
    phone.begin("useSet({id: 'ours', game: 'game', name: 'Ours', changes: {'numbers/might': 7}})")
    backup = back_up(phone)
    phone.begin("useBook('game')")
    assert restore(phone, backup) == {"same": 1, "differs": 1}
    assert phone.begin("!inForce('game')")
    assert what_differs(phone, "in-force") == [["In force", "The book", "Ours"]]
    for expected in ("Ours", None):
        swap(phone, "in-force")
        assert phone.begin("inForce('game')?.name") == expected


def test_the_files_older_version_can_be_taken_knowing_what_goes_and_given_back(phone):
    save(phone, "Ann", might=1, packs=[{"#": "a", "name": "Sack", "load": 2}])
    backup = back_up(phone)
    save(phone, "Ann", might=3, packs=[{"#": "b", "name": "Crate"}, {"#": "a", "name": "Sack", "load": 2}])
    assert restore(phone, backup) == {"newer": 1}
    assert what_differs(phone) == [["Might", "3", "1"], ["Packs, Crate", "Name Crate", ""]]
    for might in (1, 3):
        swap(phone)
        assert phone.stored["ann"]["answers"]["might"] == might


def test_taking_one_of_two_kept_versions_leaves_no_twin(phone, laptop):
    save(phone, "Here")
    save(laptop, "There")
    restore(phone, back_up(laptop))
    for names in (["There"], ["Here", "There (from backup)"]):
        swap(phone)
        assert phone.names == names


def test_undo_takes_back_a_restore_and_its_swaps_but_no_later_edit(phone, laptop):
    save(phone, "First")
    restore(laptop, back_up(phone))
    for identifier in ("ann", "bo", "cy"):
        save(laptop, identifier, identifier)
    backup, before = back_up(laptop), everything(phone)
    restore(phone, backup)
    swap(phone)
    swap(phone)
    assert phone.begin("undoRestore(restored)") == []
    assert everything(phone) == before

    restore(phone, backup)
    save(phone, "Bo, edited", "bo")
    assert phone.begin("undoRestore(restored).map((item) => item.id)") == ["bo"]
    assert phone.names == ["Bo, edited", "First"]


def test_an_edit_that_full_storage_refused_is_in_the_backup(phone, laptop):
    save(phone, "Stored")
    restore(laptop, back_up(phone))
    phone.begin("browser.isFull = true")
    save(phone, "Edited")
    save(phone, "Never stored", "bo")
    backup = phone.begin("makeBackup(['ann', 'bo'].map((id) => tab.read(`unsaved:${id}`))).text")
    phone.begin("browser.isFull = false")
    assert restore(laptop, backup) == {"updated": 1, "added": 1}
    assert laptop.names == ["Edited", "Never stored"]


def test_a_restore_of_many_records_is_announced_once(phone):
    phone.begin("var heard = 0; onStorageChange(() => heard++)")
    restore(phone, SAMPLE)
    assert phone.begin("heard") == 1
