"""`rulewright serve --table`."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import time

import pytest
from brokers import free_port, listens_only_here
from serving import Served

from rulewright.relay import RELAY_FILE

# With --network it would listen on every network. Here that is loopback, and its addresses are made up.
CONFINED = """
from rulewright.cli import main, serve
assert serve.EVERY_NETWORK == "0.0.0.0"
serve.EVERY_NETWORK = serve.THIS_MACHINE if "--network" in __import__("sys").argv else "nowhere"
main()
"""
NETWORKS = """
require("node:os").networkInterfaces = () => ({
  lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
  docker0: [{ family: "IPv4", address: "172.17.0.1" }],
  wlan0: [{ family: "IPv6", address: "fe80::1" }, { family: "IPv4", address: "192.168.1.23" }],
});
require("node:module").syncBuiltinESMExports();
"""


@contextlib.contextmanager
def serving_table(folder, relay_port, *options):
    (folder / "index.html").write_text("Home")
    (folder / "networks.cjs").write_text(NETWORKS)
    port = free_port()
    command = [sys.executable, "-c", CONFINED, "serve", "--table", "--site-dir", folder, *options]
    command += ["--port", str(port), "--relay-port", str(relay_port)]
    environment = os.environ | {"NODE_OPTIONS": f"--require {folder / 'networks.cjs'}"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, encoding="utf-8", env=environment, **pipes) as server:
        said = ""
        for line in server.stdout:
            said += line
            if "Serving on" in line:
                break
        try:
            yield Served(f"http://127.0.0.1:{port}/", said), port
        finally:
            server.kill()


def test_it_listens_on_this_machine_alone_and_the_broker_ends_with_it(tmp_path):
    relay_port = free_port()
    with serving_table(tmp_path, relay_port) as (served, port):
        assert served.get("") == "Home"
        assert json.loads(served.get(RELAY_FILE)) == {"port": relay_port, "site": None}
        assert listens_only_here(port) and listens_only_here(relay_port)
        assert "--network" in served.terminal and "192.168" not in served.terminal
    with pytest.raises(ConnectionError):
        for _ in range(500):
            socket.create_connection(("127.0.0.1", relay_port)).close()
            time.sleep(0.02)


def test_on_the_home_network_it_gives_the_address_and_its_code(tmp_path):
    with serving_table(tmp_path, free_port(), "--network") as (served, port):
        site = f"http://192.168.1.23:{port}/"
        assert json.loads(served.get(RELAY_FILE))["site"] == site
        assert f"can open {site}\nIf that fails, try http://172.17.0.1:{port}/\n" in served.terminal
        assert sum("\x1b[40m" in line for line in served.terminal.splitlines()) >= 21


def test_a_relay_port_that_is_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        relay_port = taken.getsockname()[1]
        with serving_table(tmp_path, relay_port) as (served, _):
            assert (
                served.terminal == f"Error: Port {relay_port} is in use. Choose another with --relay-port.\n"
            )
