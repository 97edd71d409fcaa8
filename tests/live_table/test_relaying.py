"""The site's own scripts, under Node, through both real brokers. The scenarios are in scenarios.mjs."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from brokers import Embedded, Mosquitto, is_mosquitto_wanting, scripts_for_node
from projects import run

SCENARIOS = re.findall(r"^  async (\w+)\(", Path(__file__).with_name("scenarios.mjs").read_text(), re.M)
FOR_ONE_BROKER = ["a_table_plays", "the_embedded_broker_keeps_its_limits"]
needs_mosquitto = pytest.mark.skipif(is_mosquitto_wanting(), reason="Mosquitto is not installed")


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    return scripts_for_node(tmp_path_factory.mktemp("scripts"))


@pytest.fixture(scope="module", params=[Embedded, pytest.param(Mosquitto, marks=needs_mosquitto)])
def broker(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("broker")) as running:
        yield running


def play(scripts, broker, scenario, **environment):
    command = ["node", scripts / "scenarios.mjs", broker.url, scenario]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, env=os.environ | environment, **pipes) as node:
        while (said := node.stdout.readline().strip()) == "restart":
            broker.restart()
            print(file=node.stdin, flush=True)
    return said


@pytest.mark.parametrize("scenario", [name for name in SCENARIOS if name not in FOR_ONE_BROKER])
def test_scenario(scripts, broker, scenario):
    assert play(scripts, broker, scenario) == "passed"


def test_the_embedded_broker_keeps_its_limits(scripts):
    with Embedded(None) as broker:
        assert play(scripts, broker, "the_embedded_broker_keeps_its_limits") == "passed"


@needs_mosquitto
def test_the_manuals_mosquitto_carries_a_table_over_tls(scripts, tmp_path):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=relay -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    with Mosquitto(tmp_path, certificates=tmp_path) as broker:
        trusted = {"NODE_EXTRA_CA_CERTS": str(tmp_path / "fullchain.pem")}
        assert play(scripts, broker, "a_table_plays", **trusted) == "passed"


def test_players_never_see_the_fight_step_back(scripts):
    run("node", scripts / "foreseeing.mjs")


def test_the_first_format_is_still_read(scripts):
    run("node", scripts / "formats.mjs", Path(__file__).with_name("format-1.json"))
