"""Making and building projects as a user would."""

import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
RULEWRIGHT = shutil.which("rulewright", path=Path(sys.executable).parent)


def write_project(root, rules):
    """A project with the real mkdocs.yml. `rules` maps paths under rules-data/ to their text."""
    files = {"docs/index.md": "# Home\n"} | {f"rules-data/{path}": text for path, text in rules.items()}
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(textwrap.dedent(text), encoding="utf-8")
    shutil.copyfile(CHECKOUT / "mkdocs.yml", root / "mkdocs.yml")
    return root


def run(*command, folder=None, env=None):
    """The command's output. If it fails, so does the test, with what it printed."""
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


def build_site(project, site):
    run(RULEWRIGHT, "build", "--site-dir", site, folder=project)
    return site
