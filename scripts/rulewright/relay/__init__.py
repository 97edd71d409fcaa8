"""The MQTT broker that `rulewright serve --table` runs beside the site."""

import errno
import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rulewright.runtime import node
from rulewright.runtime.bundle import ASSETS
from rulewright.runtime.packages import node_modules

BROKER = Path(__file__).with_name("broker.mjs")
RELAY_FILE = f"{ASSETS}/live-table/relay.json"
"""Tells the page which relay the site's host offers."""


@dataclass(frozen=True)
class HomeNetwork:
    sites: list[str]
    """The site's address on each network that this machine is on, the likeliest first."""
    code: str
    """The first of them as a QR code, for a terminal."""


@contextmanager
def running_broker(host: str, port: int, site_port: int) -> Iterator[HomeNetwork]:
    """It ends with this process, however that ends. Raises `OSError` if it cannot listen."""
    command = [node.path_of("node"), str(BROKER), str(node_modules()), host, str(port), str(site_port)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as broker:
        assert broker.stdout
        said = json.loads(broker.stdout.readline() or '{"error": "it stopped at once"}')
        if error := said.get("error"):
            raise OSError(getattr(errno, error, errno.EIO), f"The relay could not start: {error}")
        yield HomeNetwork(**said)
