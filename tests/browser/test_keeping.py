"""Nothing is lost at the page: gestures, taps, a stalled start, a full store and damaged records."""

import json
import re

from forms import COUNT_QUESTIONS, fill, import_file, name_it, open_live, press, settle, unfold, value
from playwright.sync_api import expect

BUILDER = "stars/calculators/character/"
FULL = """
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...entry) {
        const characters = Object.keys(this).filter((key) => key.includes(":saved:"));
        if (characters.length > 1) throw new DOMException("", "QuotaExceededError");
        setItem.apply(this, entry);
    };
    null
"""


def test_undo_and_redo_go_by_gestures_and_last_through_a_move_and_a_reload(tab, site_url):
    open_live(tab, site_url + BUILDER)
    name, strength = tab.locator("[data-types=rename]"), tab.locator("[name='starting_scores.str']")
    start = int(strength.input_value())
    name.press_sequentially("Ad")
    name.blur()
    name.press("End")
    tab.keyboard.insert_text("a Lin")
    for _ in range(2):
        strength.press("ArrowUp")
    settle(tab)
    tab.locator(".rw-step-name a").click()
    expect(tab).to_have_url(re.compile("/rules/"))
    tab.go_back()
    press(tab, "Undo")
    expect(strength).to_have_value(str(start + 1))
    tab.reload()
    for _ in range(2):
        press(tab, "Undo")
    expect(name).to_have_value("Ad")
    press(tab, "Redo")
    expect(name).to_have_value("Ada Lin")
    expect(strength).to_have_value(str(start))


def test_typing_after_a_tap_replaces_the_number(tab, site_url):
    box = open_live(tab, f"{site_url}stars/calculators/check/").locator("[name=attribute]")
    for digit in "07":
        box.click(position={"x": 6, "y": 20})
        tab.keyboard.type(digit)
        expect(box).to_have_value(digit)


def test_a_name_outlasts_a_stalled_start_and_a_reload(page, site_url):
    page.clock.install()
    page.add_init_script(COUNT_QUESTIONS)
    page.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(site_url + BUILDER)
    page.locator("[data-types=rename]").fill("Ada")
    expect(page.locator("[data-save-state]")).to_contain_text("Waiting to save")
    page.reload()
    expect(page.locator("[data-types=rename]")).to_have_value("Ada")
    page.clock.fast_forward(16_000)
    expect(page.locator(".rw-notices")).to_contain_text("stalled")
    page.unroute("**/worker.js")
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("[data-save-state]")).to_have_text("1 here · This is saved")
    expect(page.locator(".rw-sheet-name")).to_have_text("Ada")
    expect(page.locator(".rw-notice")).to_have_count(0)


def test_a_full_store_asks_before_dropping_an_edit_and_saves_it_once_there_is_room(tab, site_url):
    name_it(open_live(tab, site_url + BUILDER), "Ada")
    unfold(tab, "Saved")
    press(tab, "Duplicate Ada")
    tab.evaluate(FULL)
    fill(tab, "starting_scores.str", 5)
    tab.locator(".rw-saved-name", has_text="(copy)").click()
    press(tab, "Stay here")
    expect(tab.locator(".rw-sheet-name")).to_have_text("Ada")
    press(tab, "Delete Ada (copy)")
    expect(tab.locator("[data-save-state]")).to_have_text("1 here · This is saved")
    expect(tab.locator(".rw-notices")).not_to_contain_text("not being saved")
    tab.reload()
    unfold(tab, "Saved")
    press(tab, "Restore Ada (copy)")
    expect(tab.locator("[data-save-state]")).to_have_text("2 here · This is saved")
    expect(value(tab, "scores.str")).to_have_text("5")


def test_a_backup_has_the_edit_that_a_full_store_refused_and_is_no_file_to_import(new_tab, site_url):
    tab, other = new_tab(), new_tab()
    name_it(open_live(tab, site_url + BUILDER), "Ada")
    unfold(tab, "Saved")
    press(tab, "Duplicate Ada")
    tab.evaluate(FULL)
    name_it(tab, "Ada the Unsaved")
    other.goto(site_url)
    with other.expect_download() as download:
        other.get_by_role("button", name="Back up").click()
    backup = download.value.path().read_bytes()
    saved = [it["record"]["document"] for it in json.loads(backup)["entries"] if it["kind"] == "saved"]
    assert sorted(it["name"] for it in saved) == ["Ada (copy)", "Ada the Unsaved"]

    import_file(open_live(other, site_url + BUILDER), backup)
    expect(other.locator(".rw-notices")).to_contain_text("Open it with Restore a backup")


def test_where_only_an_installed_site_is_kept_the_reader_is_told_how(tab, site_url):
    tab.add_init_script("""Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        if (navigator.storage) navigator.storage.persist = async () => false;""")
    unfold(open_live(tab, site_url + BUILDER), "Saved")
    press(tab, "Ask the browser to keep them")
    expect(tab.locator(".rw-notices")).to_contain_text("Add to Home Screen")


def test_damaged_records_hide_no_others_and_can_be_downloaded(tab, site_url):
    def record(name, updated):
        document = {"format": 1, "game": "stars", "calculator": "character", "name": name, "answers": {}}
        return json.dumps({"document": document, "pinned": False, "updated": updated})

    records = {"a": record("Ada", 1), "b": record("Bea", 1e20), "c": record("Cy", 2)[:-30]}
    tab.goto(f"{site_url}assets/rulewright/notices.txt")
    for key, text in records.items():
        tab.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"rulewright:saved:{key}", text])
    unfold(open_live(tab, site_url + BUILDER), "Saved")
    expect(tab.locator(".rw-saved b")).to_have_text(["Ada", "Bea", "A record that cannot be read"])
    files = []
    for button in tab.get_by_role("button", name="Download").all():
        with tab.expect_download() as download:
            button.click()
        files.append(download.value.path().read_text())
    assert (json.loads(files[0])["name"], files[1]) == ("Bea", records["c"])
