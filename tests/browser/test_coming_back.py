"""A character on a phone: going between Edit and Play, copying, and coming back before Python has started."""

from engine.shipped import example_runs
from forms import COUNT_QUESTIONS, name_it, open_live, press, settle, unfold
from playwright.sync_api import expect

ON_TOP = """(button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
FILL_STORAGE = """for (let size = 2 ** 23, key = 0; size >= 1; size >>= 1)
    try { for (;;) localStorage[`filler${key++}`] = "x".repeat(size); } catch {}"""


def test_a_character_is_played_copied_and_come_back_to(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640}, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(COUNT_QUESTIONS)
    veteran = max(example_runs("dd12/character"), key=lambda run: len(run.fragment))
    open_live(page, f"{site_url}dd12/calculators/character/#{veteran.fragment}")

    # The notice that this is a copy stays in view, and must leave the bar in reach.
    page.evaluate("scrollTo(0, 600)")
    expect(page.locator(".rw-notice")).to_be_in_viewport()
    assert page.get_by_role("button", name="Edit", exact=True).evaluate(ON_TOP)

    press(page, "Edit")
    name_it(page, "Ilse " + "of the marsh " * 200)
    press(page, "Copy as Markdown")
    name_it(page, "Ilse")
    page.evaluate("scrollTo(0, 1500)")
    press(page, "Play")
    assert page.evaluate("scrollY") == 0
    with page.expect_download() as download:
        press(page, "Download the file")
    assert download.value.path().read_text(encoding="utf-8").startswith("# Ilse of the marsh")

    page.locator("[data-do*=roll_ability]").first.click()
    settle(page)
    unfold(page, "Copy for chat")
    copier = page.locator(".rw-side").get_by_role("button", name="Copy for Foundry")
    assert copier.evaluate(
        "(it) => it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().right <= 360"
    )
    figures = page.locator("[data-value]").all_inner_texts()

    held = []
    page.route("**/runtime/worker.js", lambda route: held.append(route))
    page.reload()
    expect(page.get_by_text("Not live yet")).to_be_visible()
    expect(page.locator("[data-stale]")).to_have_count(1)
    assert page.locator("[data-value]").all_inner_texts() == figures
    assert page.locator(".rw-view").evaluate("(view) => view.inert")

    # They give way to anything that needs room, and are not shown for a record that has changed since.
    page.evaluate(FILL_STORAGE)
    assert page.evaluate(
        """async (root) => {
            const { listSaved, writeSaved } = await import(`${root}assets/rulewright/storage/saved.js`);
            const [{ id, document }] = listSaved().saved;
            return writeSaved(id, { document: { ...document, name: "Ilse ".repeat(99) }, pinned: false });
        }""",
        site_url,
    )
    page.reload()
    expect(page.locator("[data-stale]")).to_have_count(1)
    expect(page.get_by_text("Not live yet")).to_be_hidden()
    for route in held:
        route.abort()
