"""Two quick taps on a button are one tap, and on a stepper they are two."""

from browsing import watched
from forms import COUNT_QUESTIONS, fill, open_live, settle
from playwright.sync_api import expect

# Dated 120 ms apart, however long a busy machine takes over them.
QUICKLY = """() => {
    let [now, taps] = [performance.now() + 1e7 * (window.pairs = (window.pairs ?? 0) + 1), 0];
    const get = () => now + 120 * taps;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { configurable: true, get });
    onpointerdown = () => taps++;
}"""


def tap_twice(page, button):
    """The second tap comes after the page has answered the first, and lands on whatever is there then."""
    box = button.bounding_box()
    page.evaluate(QUICKLY)
    for drift in (0, 4):
        page.mouse.click(box["x"] + box["width"] / 2 + drift, box["y"] + box["height"] / 2)
        settle(page)


def test_a_double_tap_adds_one_rolls_once_and_skips_no_turn(browser, site_url):
    with watched(browser.new_context(viewport={"width": 360, "height": 740}), is_hurried=True) as context:
        context.add_init_script(COUNT_QUESTIONS)
        page = open_live(context.new_page(), f"{site_url}stars/calculators/combat/")

        def button(name):
            return page.get_by_role("button", name=name, exact=True).last

        tap_twice(page, button("Add"))
        expect(page.locator(".rw-place")).to_have_count(0)
        fill(page, "~.name", "Pirate")
        tap_twice(page, button("Raise How many"))
        expect(page.locator('[name="~"]')).to_have_value("3")
        tap_twice(page, button("Add"))
        expect(page.locator(".rw-place")).to_have_count(3)
        tap_twice(page, button("Roll initiative"))
        expect(page.locator(".rw-done")).to_have_count(0)
        tap_twice(page, button("Next turn"))
        expect(page.locator(".rw-done")).to_have_count(1)
