"""The rules as they stood at a git revision."""

import os
import subprocess
from pathlib import Path

from rulewright.loading.folder import RULES_FOLDER


class RevisionError(Exception):
    """There is no such revision to compare with."""


def resolve(root: Path, revision: str) -> str:
    """The hash of the commit that `revision` names."""
    try:
        _git(root, "rev-parse", "--git-dir")
    except RevisionError as error:
        if "not a git repository" not in str(error):
            raise
        raise RevisionError(
            "This project is not in a git repository, so it has no earlier revision."
        ) from None
    try:
        # In two steps, because a suffix would become part of a search such as `:/Fix armor`.
        found = _git(root, "rev-parse", "--verify", "--end-of-options", revision)
        return _git(root, "rev-parse", "--verify", "--end-of-options", found + "^{commit}")
    except RevisionError:
        raise RevisionError(
            f"git knows no revision '{revision}'. Give a branch, tag or commit, or HEAD for your last commit."
        ) from None


def write_rules(root: Path, commit: str, destination: Path) -> None:
    """Put that commit's rules under `destination`, if it has any, leaving the repository alone."""
    tree = _git(root, "ls-tree", "-d", commit, "--", RULES_FOLDER).split()
    if not tree:
        return
    # `git archive` would leave out files marked export-ignore, so check out through an index of our own.
    elsewhere = {
        "GIT_DIR": _git(root, "rev-parse", "--absolute-git-dir"),
        "GIT_WORK_TREE": str(destination),
        "GIT_INDEX_FILE": str(destination / "index"),
    }
    _git(destination, "read-tree", f"--prefix={RULES_FOLDER}/", tree[2], **elsewhere)
    _git(destination, "checkout-index", "--all", **elsewhere)


def _git(folder: Path, *arguments: str, **settings: str) -> str:
    environment = os.environ | {"LANGUAGE": "en"} | settings
    try:
        run = subprocess.run(["git", *arguments], cwd=folder, env=environment, capture_output=True)
    except FileNotFoundError:
        raise RevisionError("Comparing revisions needs git, which is not installed.") from None
    if run.returncode:
        raise RevisionError(f"git could not read this project's history: {os.fsdecode(run.stderr).strip()}")
    return os.fsdecode(run.stdout).strip()
