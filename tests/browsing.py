"""Starting Chromium, and watching what its pages do."""

import contextlib
import json
import os
import shutil
from urllib.parse import urlsplit

from projects import CHECKOUT

# A page may have to start Python on a busy machine.
PATIENCE_MS = 30_000
# A test taps faster than anyone means to. Dating each tap a second later keeps two from being a double tap.
UNHURRIED = """{
    let seconds = 0;
    addEventListener("click", (click) => {
        seconds += !click.target.isTappedAgain;
        click.trueTime = click.timeStamp;
        Object.defineProperty(click, "timeStamp", { value: click.timeStamp + 1000 * seconds });
    }, { capture: true });
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def chromium_path():
    """With no Chromium named or on PATH, Playwright uses its own, and fails if that is missing too."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("RULEWRIGHT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_options():
    """A test's Python is gone before optimised WebAssembly would repay the time that it takes to make."""
    return {"executable_path": chromium_path(), "args": ["--js-flags=--liftoff-only"]}


@contextlib.contextmanager
def watched(context, is_hurried=False, host="127.0.0.1"):
    """Closes the context afterwards, and fails on any uncaught error or request to another host."""
    faults = []

    def check_host(request):
        if urlsplit(request.url).scheme.startswith("http") and urlsplit(request.url).hostname != host:
            faults.append(f"Request to another host: {request.url}")

    context.set_default_timeout(PATIENCE_MS)
    # So that Python starts when a test opens a calculator, and not while it is still breaking files.
    context.add_init_script(
        "Object.defineProperty(navigator, 'connection', { get: () => window.link ?? { saveData: true } })"
    )
    if not is_hurried:
        context.add_init_script(UNHURRIED)
    context.on("request", check_host)
    context.on("weberror", lambda error: faults.append(f"Uncaught: {error.error.stack or error.error}"))
    with context:
        yield context
    assert not faults, "\n".join(faults)


def on_link(page, connection):
    """Says what `navigator.connection` holds for this page."""
    page.add_init_script(f"window.link = {json.dumps(connection)}")


def ask(page, site_url, game, request):
    """Puts a request to the site's own Python worker."""
    script = "async ([client, game, request]) => (await import(client)).ask(game, request)"
    return page.evaluate(script, [f"{site_url}assets/rulewright/runtime/client.js", game, request])


def wait_until(page, condition):
    """For what Playwright cannot wait on itself, such as the contents of a cache."""
    for _ in range(PATIENCE_MS // 50):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("The condition never held.")


def accessibility_faults(page, within="body"):
    """What axe-core finds against WCAG 2.2 AA, a line for each element."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=CHECKOUT / "node_modules" / "axe-core" / "axe.min.js")
    report = page.evaluate("([within, runOnly]) => axe.run(within, { runOnly })", [within, WCAG])
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in report["violations"]
        for node in rule["nodes"]
    ]


def save_for_offline(page):
    page.get_by_role("button", name="Save for offline").click()
    page.locator("[data-offline=saved]").wait_for()


def broken_words(page):
    """Words of ordinary length that are split over two lines."""
    return page.evaluate("""() => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const [range, broken] = [new Range(), new Set()];
        while (texts.nextNode()) {
            const [text, holder] = [texts.currentNode, texts.currentNode.parentElement];
            if (!holder.checkVisibility() || holder.closest(".rw-unseen, code")) continue;
            for (const { 0: word, index } of text.data.matchAll(/\\p{L}+|\\d+/gu)) {
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                const pieces = [...range.getClientRects()].filter((piece) => piece.width);
                if (word.length <= 14 && pieces.some(({ top }) => top !== pieces[0].top)) broken.add(word);
            }
        }
        return [...broken];
    }""")
