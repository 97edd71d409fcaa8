"""Starting Python in the page: failures, and the snapshot that a return visit starts from."""

import pytest
from browsing import ask, wait_until
from playwright.sync_api import Error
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


@pytest.mark.parametrize(
    "part", ["worker.js", "release.json", "asm.js", "asm.wasm", "library-", "engine-", "api/"]
)
def test_a_failed_download_rejects_and_the_next_call_starts_afresh(page, server, part):
    page.goto(server.url)
    server.broken.add(part)
    with pytest.raises(Error):
        power(page, server)

    server.broken.clear()

    assert power(page, server) == 10


def test_a_bad_request_leaves_python_running(page, server):
    page.goto(server.url)
    with pytest.raises(Error):
        ask(page, server.url, "duel", {"op": "no such thing"})

    assert power(page, server) == 10
    assert [address for address, _ in server.requests].count("api/duel.json") == 1


def test_only_the_game_in_use_is_downloaded(page, server):
    page.goto(server.url)
    assert not [address for address, _ in server.requests if "python/" in address or "api/" in address]

    power(page, server)

    assert [address for address, _ in server.requests if address.startswith("api/")] == ["api/duel.json"]


def test_two_restores_roll_different_dice(page, server):
    visit_until_snapshot(page, server)
    throws = []
    for _ in range(2):
        page.goto(server.url)
        throws.append([ROLL(page, server) for _ in range(3)])
        assert was_restored(page)

    # Eighteen twenty-sided dice.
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
