"""Starting Python in the page: failures, and the snapshot that a return visit starts from."""

import re

import pytest
from browsing import ask, wait_until
from playwright.sync_api import Error, expect
from two_deploys import doubling_site, power_request, tripling_site

SNAPSHOT = """
    const name = (await caches.keys()).find((name) => name.endsWith("snapshot"));
    const cache = name && (await caches.open(name));
    const [key] = (await cache?.keys()) ?? [];
"""


@pytest.fixture
def server(once, host):
    return host(doubling_site(once))


def power(page, server):
    return ask(page, server.url, "duel", power_request("duel"))["values"]["power"]


def snapshot_address(page):
    return page.evaluate(f"async () => {{ {SNAPSHOT} return key?.url }}")


def visit_until_snapshot(page, server, other_than=None):
    page.goto(server.url)
    answer = power(page, server)
    wait_until(page, lambda: snapshot_address(page) not in (None, other_than))
    return answer


def was_restored(page):
    return page.workers[-1].evaluate("performance.getEntriesByName('python restored').length == 1")


def test_a_failed_download_rejects_and_the_next_call_starts_afresh(page, server):
    page.goto(server.url)
    # Nothing may be kept, or a file that came before it was broken would come again.
    server.caching = "no-store"
    for part in ["worker.js", "release.json", "asm.js", "asm.wasm", "library-", "engine-", "api/"]:
        server.broken = {part}
        with pytest.raises(Error):
            power(page, server)

    server.broken.clear()

    assert power(page, server) == 10


def test_python_and_the_one_game_are_downloaded_once_and_outlive_a_bad_request(page, server):
    def downloads():
        return [address for address, _ in server.requests if "python/" in address or "api/" in address]

    page.goto(server.url)
    assert downloads() == []

    with pytest.raises(Error):
        ask(page, server.url, "duel", {"op": "no such thing"})

    assert power(page, server) == 10
    assert [address for address in downloads() if "api/" in address] == ["api/duel.json"]
    assert len(downloads()) == len(set(downloads()))


def test_python_starts_without_waiting_for_the_page_s_other_scripts(page, server):
    server.broken.add("main.js")

    page.goto(f"{server.url}duel/calculators/throw/")

    wait_until(page, lambda: any(address.endswith(".wasm") for address, _ in server.requests))


def test_two_restores_roll_different_dice(page, server):
    visit_until_snapshot(page, server)
    throws = []
    for _ in range(2):
        page.goto(f"{server.url}duel/calculators/throw/")
        page.locator("[data-live]").get_by_role("button", name="Roll").click()
        faces = page.get_by_label("Your dice")
        expect(faces).to_have_value(re.compile(r"(\d+ ){5}\d+"))
        throws.append(faces.input_value())
        assert was_restored(page)
        page.goto("about:blank")

    # Six twenty-sided dice fall alike once in 64 million times.
    assert throws[0] != throws[1]


def test_a_snapshot_serves_only_the_build_that_made_it(page, server, once):
    assert visit_until_snapshot(page, server) == 10
    earlier = snapshot_address(page)
    server.folder = tripling_site(once)

    assert visit_until_snapshot(page, server, other_than=earlier) == 15
    assert not was_restored(page)


# The first leaves the stored checksum wrong. The second keeps it right, so Pyodide itself has to refuse.
DAMAGE = {
    "in storage": "words[words.length >> 2] ^= 1",
    "unfit to restore": "words[0] ^= 1 << 31; words[1] ^= 1 << 31",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_snapshot_is_passed_over(page, server, damage):
    visit_until_snapshot(page, server)
    page.evaluate(f"""async () => {{
        {SNAPSHOT}
        const response = await cache.match(key);
        const words = new Int32Array(await response.arrayBuffer());
        {DAMAGE[damage]};
        await cache.put(key, new Response(words, {{ headers: response.headers }}));
    }}""")

    page.goto(server.url)

    assert power(page, server) == 10
    assert not was_restored(page)
    if damage == "unfit to restore":
        assert snapshot_address(page) is None
