"""The picker and My table on a phone, on an invented game. Each job has a most taps that it may take."""

import json

import pytest
from browsing import accessibility_faults, watched
from engine.invented import WORLD
from engine.skirmish import FILES, Table, load
from hosting import Host
from playwright.sync_api import expect
from projects import build_site, write_project

NAMES = ["Ada", "Bo", "<Cy>", "Di"]
SAVE = """([key, record]) =>
    localStorage[`rulewright:${location.pathname.split("assets/")[0]}:${key}`] = JSON.stringify(record)"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    rules = {f"harbor/{path}": text for path, text in (WORLD | FILES).items()}
    project = write_project(folder / "project", rules | {"moor/game.yaml": "format: 1\nname: Moor\n"})
    with Host(build_site(project, folder / "site")) as host:
        yield host.url


class Phone:
    def __init__(self, page, url):
        self.page, self.url, self.taps = page, url, 0

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.button(name).last.click()
            self.taps += 1

    def expect_crew(self, *names):
        expect(self.page.locator(".rw-lineup .rw-who b")).to_have_text(list(names))

    def save_sailors(self, names):
        self.page.goto(f"{self.url}assets/rulewright/notices.txt")
        for brawn, name in enumerate(names):
            document = {"format": 1, "game": "harbor", "calculator": "sailor", "name": name}
            document["answers"] = {} if name == "Unready" else {"brawn": brawn}
            self.page.evaluate(
                SAVE, [f"saved:s{brawn}", {"format": 1, "document": document, "updated": brawn}]
            )


@pytest.fixture
def phone(browser, url):
    options = {"viewport": {"width": 360, "height": 740}, "reduced_motion": "reduce"}
    with watched(browser.new_context(**options)) as context:
        yield Phone(context.new_page(), url)


def test_an_evening_begins(phone, url):
    page = phone.page
    phone.save_sailors([*NAMES, "Unready"])
    page.goto(f"{url}harbor/calculators/brawl/")
    page.locator("[data-live]").wait_for()

    phone.tap("Add", *NAMES, "Close")
    phone.expect_crew(*NAMES)
    assert phone.taps <= 7
    expect(page.locator(".rw-lineup .rw-gauge b")).to_have_text(["10", "11", "12", "13"])

    phone.tap("Add", "Save as a party", "Unready")
    expect(page.get_by_role("alert")).to_contain_text("“Unready” is not finished. Waiting for Brawn.")
    expect(phone.button("Ada, joined")).to_be_disabled()
    expect(page.locator(".rw-intake [role=status]")).to_have_text("Joined: Ada, Bo, <Cy>, Di")
    expect(page.locator(".rw-dock").get_by_label("Name")).to_be_in_viewport()
    assert not accessibility_faults(page, ".rw-dock")
    phone.tap("Close", "Close")
    for left in (3, 2, 1, 0):
        phone.tap("Undo")
        phone.expect_crew(*NAMES[:left])

    phone.taps = 0
    phone.tap("Add", "Party: Ada, Bo, <Cy>, Di", "Close")
    phone.expect_crew(*NAMES)
    assert phone.taps <= 3
    phone.tap("Undo")
    phone.expect_crew()

    # Players send theirs by link and by file, and those make a party too.
    load()
    eve, fay = Table("sailor", brawn=5), Table("sailor", brawn=6)
    eve.send(["rename", "Eve"])
    fay.send(["rename", "Fay"])
    phone.tap("Add", "From a link")
    page.get_by_label("Paste a link to a sailor").fill(
        f"mine: <{url}#wages=1.x&{eve.link}&sailor.saved=hers>."
    )
    page.get_by_label("Paste a link to a sailor").press("Enter")
    phone.expect_crew("Eve")
    for document in (fay.document | {"game": "moor"}, fay.document):
        chosen = {"name": "Fay.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
        page.locator(".rw-intake [type=file]").set_input_files(chosen)
        if document["game"] == "moor":
            expect(page.get_by_role("alert")).to_contain_text("from another game")
    phone.expect_crew("Eve", "Fay")
    phone.tap("Save as a party")
    expect(phone.button("Party: Eve, Fay, joined")).to_be_visible()

    # An opponent is kept, and comes back six times over.
    page.locator(".rw-dock").get_by_label("Name").fill("Pirate")
    page.keyboard.press("Enter")  # A phone's keyboard covers Add.
    page.locator(".rw-place", has_text="Pirate").click()
    page.locator(".rw-dock summary", has_text="Edit").click()
    phone.tap("Keep: Pirate", "Remove: Pirate", "Add")
    page.get_by_role("spinbutton", name="How many").fill("6")
    phone.tap("Add 6 × Pirate")
    phone.expect_crew("Eve", "Fay", *(f"Pirate {number}" for number in range(1, 7)))
    expect(page.locator(".rw-intake [role=status]")).to_contain_text("Joined: 2 others, Pirate 1, Pirate 2")
    phone.tap("Delete kept", "Delete Pirate")
    expect(page.locator(".rw-offers")).not_to_contain_text("Pirate")
    phone.tap("Undo delete")
    expect(phone.button("Add 1 × Pirate")).to_be_visible()

    # One tap leads from the home page back into the fight, though characters were saved since.
    phone.tap("Close")
    page.goto(url)
    page.locator(".rw-my-table").get_by_role("link", name="Unnamed fight").click()
    expect(page.locator(".rw-lineup .rw-who b")).to_have_count(8)


def test_my_table_its_parties_and_its_backup_need_no_python(phone, url, tmp_path):
    page, fetched = phone.page, []
    page.on("request", lambda request: fetched.append(request.url))
    things = page.locator(".rw-my-table .rw-thing b")
    page.goto(url, wait_until="networkidle")
    expect(page.locator(".rw-my-table")).to_be_hidden()
    assert not [address for address in fetched if "backup/" in address or "my-table/list" in address]

    phone.save_sailors(NAMES)
    page.goto(f"{url}harbor/")
    expect(things).to_have_text(NAMES[::-1])
    page.goto(url)
    phone.tap("New party")
    assert not accessibility_faults(page)
    phone.tap("Save party")
    expect(things).to_have_text(["Di, <Cy>, Bo, Ada", "Di", "<Cy>", "Bo"])
    assert phone.taps <= 2
    with page.expect_download() as download:
        phone.tap("Back up")
    download.value.save_as(tmp_path / "backup.json")

    page.evaluate("delete localStorage[Object.keys(localStorage).find((key) => key.endsWith('saved:s1'))]")
    page.reload()
    page.get_by_role("button", name="Di, <Cy>, Ada party · 1 deleted").click()
    phone.tap("Delete party")
    expect(things).to_have_text(["Di", "<Cy>", "Ada"])

    page.evaluate("localStorage.clear()")
    page.reload()
    with page.expect_file_chooser() as chooser:
        phone.tap("Restore a backup")
    chooser.value.set_files(tmp_path / "backup.json")
    report = page.locator("[data-backup] [role=status]")
    expect(report).to_contain_text("Added: 5")
    expect(report).to_contain_text("<Cy> (Harbor sailor)")
    phone.tap("Show all 5")
    expect(things).to_have_text(["Di, <Cy>, Bo, Ada", *NAMES[::-1]])

    # An older copy takes the place of a newer only on request, and all of it can be undone later.
    key = page.evaluate("Object.keys(localStorage).find((key) => key.endsWith('saved:s0'))")
    page.evaluate("(key) => localStorage[key] = localStorage[key].replace('Ada', 'Adah')", key)
    page.locator("[data-backup] [type=file]").set_input_files(tmp_path / "backup.json")
    expect(report.locator("dd")).to_contain_text(["Mine, in use Adah", "Backup’s Ada"])
    assert not accessibility_faults(page, "[data-backup]")
    phone.tap("Take the backup’s")
    expect(things.last).to_have_text("Ada")
    page.reload()
    phone.tap("Undo the restore", "Show all 5")
    expect(things.last).to_have_text("Adah")
    assert not page.workers
