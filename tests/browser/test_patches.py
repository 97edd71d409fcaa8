"""A page that is sent only what changed stays what a whole drawing would make it."""

from random import Random

import pytest
from engine.shipped import example_runs

WATCH = """async (root) => {
    const { onSession } = await import(`${root}assets/rulewright/calculator/arrival.js`);
    onSession((session) => { window.session = session; });
    const update = session.screen.update.bind(session.screen);
    window.merges = [];
    session.screen.update = (drawing, ...rest) => {
        const isMerged = update(drawing, ...rest);
        merges.push(isMerged ? (drawing.patches ? "patched" : "whole") : "failed");
        return isMerged;
    };
}"""
# Several gestures at once, so that some replies are never shown.
PRESS = """async (chances) => {
    const { view } = session.screen;
    const selector = "[data-do], [data-nudge], summary, [name][value][type=radio], .rw-undo";
    for (const chance of chances) {
        const controls = [...view.querySelectorAll(selector)].filter((it) => it.checkVisibility());
        controls[Math.floor(chance * controls.length)].click();
    }
    await session.settled();
    const whole = document.createElement("div");
    whole.innerHTML = (await session.ask("view")).html;
    const outline = (node) => {
        if (!node.localName) return node.data;
        const ours = ["disabled", "hidden", "tabindex"];
        const attributes = [...node.attributes].filter(({ name }) => !ours.includes(name));
        const inside = node.matches("[data-intake]") ? [] : [...node.childNodes].map(outline);
        const written = attributes.map((it) => `${it.name}=${it.value}`).sort();
        return `<${node.localName} ${written}>\\n${inside.join("")}</>`;
    };
    return [view, whole].map((root) => [...root.children].map(outline).join(""));
}"""


@pytest.mark.parametrize("name", ["dd12/character", "stars/combat", "star-frontiers/to-hit"])
def test_the_page_is_what_a_whole_drawing_would_be(page, site_url, name):
    page.goto(f"{site_url}{name.replace('/', '/calculators/')}/#{example_runs(name)[0].fragment}")
    page.locator("[data-calculator][data-live]").wait_for()
    page.evaluate(WATCH, site_url)
    chance = Random(3)
    for _ in range(40):
        shown, whole = page.evaluate(PRESS, [chance.random() for _ in range(chance.choice([1, 1, 3]))])
        assert shown.splitlines() == whole.splitlines()
    merges = page.evaluate("merges")
    assert "failed" not in merges
    assert merges.count("patched") > merges.count("whole")
