"""The two real brokers on loopback, and the live table's scripts ready for Node."""

import contextlib
import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

from projects import CHECKOUT

from rulewright.relay import running_broker
from rulewright.runtime import WEB
from rulewright.runtime.packages import libraries, node_modules

MOSQUITTO = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens_only_here(port):
    """By Linux's list of sockets. Elsewhere it cannot tell."""
    lists = [path.read_text() for path in Path("/proc/net").glob("tcp*")]
    return set(re.findall(rf": (\w+):{port:04X} \S+ 0A ", "".join(lists))) == (
        {"0100007F"} if lists else set()
    )


class Broker:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"ws://127.0.0.1:{self.port}/"
        self._running = contextlib.ExitStack()

    def __enter__(self):
        self._running.enter_context(self.run())
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        self.__exit__()
        self.__enter__()


class Embedded(Broker):
    def run(self):
        return running_broker("127.0.0.1", self.port, 8000)


class Mosquitto(Broker):
    """With the manual's configuration, but for its address and paths. It has TLS if given certificates."""

    def __init__(self, folder, certificates=None):
        super().__init__(folder)
        self.certificates = certificates
        if certificates:
            self.url = self.url.replace("ws:", "wss:")

    @contextlib.contextmanager
    def run(self):
        manual = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
        settings, rules = re.findall(r"`/etc/mosquitto/\S+`:\n\n```text\n(.*?)```", manual, re.DOTALL)
        settings = settings.replace("listener 1883", f"listener {free_port()}")
        settings = settings.replace("listener 8443", f"listener {self.port} 127.0.0.1\nsocket_domain ipv4")
        if self.certificates:
            settings = settings.replace("/etc/mosquitto/certs", str(self.certificates))
        else:
            settings = re.sub(r"(certfile|keyfile) .*\n", "", settings)
        settings = settings.replace("/etc/mosquitto", str(self.folder))
        (self.folder / "rulewright.acl").write_text(rules)
        # Started by root, it would otherwise become a user who cannot read the folder.
        (self.folder / "mosquitto.conf").write_text(f"{settings}user root\nlog_type error\n")
        with subprocess.Popen([MOSQUITTO, "-c", self.folder / "mosquitto.conf"]) as self.process:
            try:
                self._wait_until_listening()
                assert listens_only_here(self.port)
                yield
            finally:
                self.process.kill()

    def _wait_until_listening(self):
        while True:
            assert self.process.poll() is None, "Mosquitto has stopped."
            with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)


def is_mosquitto_wanting():
    return not MOSQUITTO and not os.environ.get("RULEWRIGHT_REQUIRE_BROWSERS")


def scripts_for_node(folder):
    """The site's own scripts with the libraries that a browser gets, beside the simulated devices."""
    shutil.copytree(WEB, folder / "web")
    for name, path in libraries().items():
        shutil.copyfile(path, folder / "web" / "vendor" / name)
    for path in (CHECKOUT / "tests" / "live_table").glob("*.mjs"):
        shutil.copy(path, folder)
    shutil.copytree(node_modules() / "ws", folder / "node_modules" / "ws")
    (folder / "package.json").write_text('{"type": "module"}')
    return folder
