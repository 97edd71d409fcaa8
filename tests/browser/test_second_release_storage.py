"""A browser's storage and its backup, as the second release wrote them in the middle of a fight."""

import gzip
import json

from forms import COUNT_QUESTIONS, press, settle
from playwright.sync_api import expect
from projects import CHECKOUT

SAMPLES = CHECKOUT / "tests" / "released" / "second"
STORAGE = json.loads(gzip.decompress((SAMPLES / "storage.json.gz").read_bytes()))
THINGS = ["Dock ambush", "Sly, Ana", "Ana", "Sly", "Tessa Vale", "Brann Okoro"]
FIGHTERS = ["Ana", "Ana 2", "Combatant 4", "Combatant 5", "Combatant 6", "Pirate 1", "Pirate 3", "Sly"]


def records(stored):
    kinds = ("saved", "party", "kept", "house", "in-force", "readings")
    return {key: json.loads(it) for key, it in stored.items() if any(f":{kind}:" in key for kind in kinds)}


def test_a_tab_carries_on_after_the_site_is_updated(page, site_url):
    page.add_init_script(COUNT_QUESTIONS)
    page.goto(f"{site_url}assets/rulewright/notices.txt")
    page.evaluate("(all) => { for (const store in all) Object.assign(window[store], all[store]) }", STORAGE)
    page.goto(site_url)
    things = page.locator(".rw-my-table .rw-thing b")
    expect(things).to_have_text(THINGS)

    things.first.click()
    settle(page)
    expect(page.locator(".rw-house-banner")).to_contain_text("Thursdays")
    assert sorted(page.locator(".rw-lineup .rw-who b").all_inner_texts()) == FIGHTERS
    expect(page.locator(".rw-up")).to_contain_text("Combatant 5")
    expect(page.locator(".rw-place", has_text="Combatant 4")).to_contain_text("prone")
    press(page, "Add")
    press(page, "Add 1 × Combatant 4")
    expect(page.locator(".rw-lineup .rw-who b")).to_have_count(len(FIGHTERS) + 1)


def test_its_backup_restores_every_record(page, site_url):
    page.goto(site_url)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore a backup").click()
    chooser.value.set_files(SAMPLES / "backup.json")
    expect(page.locator(".rw-my-table .rw-thing b")).to_have_text(THINGS)
    assert records(page.evaluate("({ ...localStorage })")) == records(STORAGE["localStorage"])
