"""How the time to restore a backup grows with the characters in it."""

import json
import statistics

from benchmarks.figures import ratio

FEW, MANY = 300, 3000
# From choosing the file to the end of the frame that shows the result, and a moment for what was put off.
TIME = """() => {
    const status = document.querySelector("[data-backup] [role=status]");
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    window.took = new Promise((done) => document.addEventListener("change", async () => {
        const start = performance.now();
        while (!status.textContent) await frame();
        await frame();
        done(performance.now() - start);
    }, { capture: true }));
}"""


def backup(count):
    def entry(number):
        document = {
            "format": 1,
            "game": "stars",
            "calculator": "character",
            "name": f"No. {number}",
            "answers": {},
        }
        record = {"format": 1, "document": document, "pinned": False, "updated": number}
        return {"kind": "saved", "id": f"c{number}", "earlier": [], "record": record}

    content = json.dumps({"backup": "rulewright", "format": 1, "entries": list(map(entry, range(count)))})
    return {"name": "backup.json", "mimeType": "application/json", "buffer": content.encode()}


def measure(bench):
    times = {FEW: [], MANY: []}
    with bench.host() as host, bench.browser() as browser:
        page = browser.pages[0]
        page.goto(host.url)
        for _ in range(bench.rounds(3)):
            for count, found in times.items():
                page.evaluate("localStorage.clear(); sessionStorage.clear()")
                page.reload(wait_until="networkidle")
                page.evaluate(TIME)
                page.locator("[data-backup] [type=file]").set_input_files(backup(count))
                found.append(page.evaluate("took"))
    few, many = map(statistics.median, times.values())
    return [ratio(f"Restoring {MANY:,} characters, against {FEW}", many, few, 12, "ms")]
