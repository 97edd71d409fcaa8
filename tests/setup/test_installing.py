"""Rulewright installed outside the checkout. Its dependencies are borrowed from the tests' environment."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from brokers import free_port, scripts_for_node
from browsing import ask
from projects import CHECKOUT, RULEWRIGHT, run
from repositories import git, start_repository
from rulebooks import fudge_chance
from serving import Served

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
ALONE = ("--no-deps", "--no-build-isolation", "--no-index")


class Installation:
    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
        self.packages = Path(paths["purelib"])
        (self.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        run(*PIP, "--python", folder, "install", *ALONE, "--no-compile", "--ignore-installed", requirement)
        self.command = shutil.which("rulewright", path=paths["scripts"])

    def files(self):
        found = (path for path in self.packages.glob("rule*/**/*") if path.is_file())
        return package_files(
            {path.relative_to(self.packages).as_posix(): path.read_bytes() for path in found}
        )


def package_files(files):
    return {name: files[name] for name in files if ".dist-info/" not in name and "__pycache__" not in name}


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return package_files({name: archive.read(name) for name in archive.namelist()})


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", *ALONE, "--wheel-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    return Installation(tmp_path_factory.mktemp("environment"), wheel)


@pytest.fixture(scope="module")
def project(installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("projects")
    run(installed.command, "init", "my games", folder=folder)
    return folder / "my games"


def test_a_wheel_builds_the_whole_working_site(installed, project, built_site, host, page):
    run(installed.command, "build", folder=project)

    def addresses(site):
        return {path.relative_to(site) for path in site.rglob("*")}

    def without_authors_pages(found):
        pages = {path.stem for path in CHECKOUT.glob("docs/*.md")} - {"playing", "running"} | {"for-authors"}
        return {path for path in found if path.parts[0] not in pages}

    assert without_authors_pages(addresses(project / "site")) == without_authors_pages(addresses(built_site))
    request = {"op": "calculate", "game": "stars", "calculator": "check", "readings": {}}
    url = host(project / "site").url
    page.goto(url)
    result = ask(page, url, "stars", request | {"answers": {"attribute": 5, "skill": 2, "target": 8}})
    assert result["odds"]["success"] == str(fudge_chance(1))


def assert_it_imports_builds_and_serves_a_table(command, folder):
    run(command, "init", "--empty", "table", folder=folder)
    (folder / "beasts.csv").write_text("Name,Health\nMarsh wolf,7\nEel,3\n")
    run(command, "import", "marsh", folder / "beasts.csv", folder=folder / "table")
    port, relay_port = free_port(), free_port()
    serve = [command, "serve", "--table", "--port", str(port), "--relay-port", str(relay_port)]
    with subprocess.Popen(serve, cwd=folder / "table", stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Serving on" in line for line in server.stdout)
            assert "Marsh wolf" in Served(f"http://127.0.0.1:{port}/", "").get("marsh/beasts/")
            scenario = [scripts_for_node(folder) / "scenarios.mjs", f"ws://127.0.0.1:{relay_port}/"]
            assert run("node", *scenario, "a_table_plays") == "passed\n"
        finally:
            server.terminate()


def test_a_wheel_imports_builds_and_serves_a_table(installed, tmp_path):
    assert_it_imports_builds_and_serves_a_table(installed.command, tmp_path)


def test_a_git_url_installs_what_a_wheel_does(wheel, tmp_path):
    git = ("git", "--git-dir", tmp_path / "origin.git", "--work-tree", CHECKOUT, "-c", "core.autocrlf=false")
    run("git", "init", "--bare", tmp_path / "origin.git")
    run(*git, "add", "--all", folder=CHECKOUT)
    run(*git, "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All")

    from_git = Installation(tmp_path / "environment", f"git+{(tmp_path / 'origin.git').as_uri()}")

    assert from_git.files() == files_in(wheel)
    run(from_git.command, "init", "mine", folder=tmp_path)
    assert files_in(required_wheel(tmp_path / "mine")) == files_in(wheel)
    assert_it_imports_builds_and_serves_a_table(from_git.command, tmp_path)


def required_wheel(project):
    return project / (project / "requirements.txt").read_text().splitlines()[-1]


def test_a_project_made_from_the_checkout_carries_a_rulewright_to_install(wheel, tmp_path):
    run(RULEWRIGHT, "init", tmp_path / "mine")

    carried = Installation(tmp_path / "environment", required_wheel(tmp_path / "mine"))

    assert carried.files() == files_in(wheel)
    assert "check" in run(carried.command, "--help")


def test_a_project_names_the_public_repository_that_rulewright_came_from(wheel, tmp_path):
    installation = Installation(tmp_path / "environment", wheel)
    origin = {"url": "https://example.org/rulewright.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    next(installation.packages.glob("rulewright-*/direct_url.json")).write_text(json.dumps(origin))

    run(installation.command, "init", tmp_path / "mine")

    requirements = (tmp_path / "mine" / "requirements.txt").read_text()
    assert requirements.endswith("\nrulewright @ git+https://example.org/rulewright.git@abc123\n")
    assert not list((tmp_path / "mine").rglob("*.whl"))


def test_a_project_has_its_workflows_and_editor_schemas(project):
    workflows = {path.name for path in (project / ".github" / "workflows").iterdir()}
    assert workflows == {"pages.yml", "pull-request.yml"}
    schemas = json.loads((project / ".vscode" / "settings.json").read_text())["yaml.schemas"]
    assert schemas
    assert [name for name in schemas if not (project / name).is_file()] == []


@pytest.mark.parametrize("ignored", ["_site\nvendor\n", "*.whl\r\n*.txt", ".*\ndocs/\nrulewright\n"])
def test_git_takes_all_that_the_workflows_need_whatever_the_repository_ignored(tmp_path, ignored):
    (tmp_path / ".gitignore").write_bytes(ignored.encode())
    (tmp_path / "vendor").mkdir()

    run(RULEWRIGHT, "init", "--empty", tmp_path)

    start_repository(tmp_path)
    tracked = {tmp_path / name for name in git(tmp_path, "ls-files").splitlines()}
    needed = [".github/workflows/pages.yml", "requirements.txt", "constraints.txt", "docs/index.md"]
    assert {required_wheel(tmp_path), *(tmp_path / name for name in needed)} <= tracked
    assert (tmp_path / ".gitignore").read_bytes().startswith(ignored.encode())


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")

    done = subprocess.run([RULEWRIGHT, "init", tmp_path], capture_output=True, text=True)

    assert done.returncode == 1
    assert "already has mkdocs.yml" in done.stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mkdocs.yml", "mine")]


def test_check_and_calc_need_neither_node_nor_the_network(installed, project, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "OUTSIDE = ('socket.connect', 'socket.getaddrinfo', 'subprocess.Popen')\n"
        "sys.addaudithook(lambda event, _: event in OUTSIDE and os._exit(70))\n"
    )
    cut_off = os.environ | {
        "PATH": "",
        "PYTHONPATH": str(tmp_path),
        "RULEWRIGHT_CACHE": str(tmp_path / "cache"),
    }

    run(installed.command, "check", folder=project, env=cut_off)
    calc = (installed.command, "calc", "stars/check", "attribute=5", "skill=2", "--json")

    assert json.loads(run(*calc, folder=project, env=cut_off))["values"]["bonus"] == 7
    assert not (tmp_path / "cache").exists()
