"""The games as each release had them. No rules pull request changes them, so tests may pin their figures."""

import shutil
import tarfile
from pathlib import Path

from projects import CHECKOUT, build_site, write_project


def released_project(once, release=1):
    """With today's manual. Not to be changed."""

    def unpack(folder):
        with tarfile.open(Path(__file__).with_name(f"rules-{release}.tar.gz")) as archive:
            files = {
                member.name.removeprefix("rules-data/"): archive.extractfile(member).read().decode()
                for member in archive
                if member.isfile()
            }
        shutil.copytree(CHECKOUT / "docs", write_project(folder, files) / "docs", dirs_exist_ok=True)

    return once(f"released-project-{release}", unpack)


def released_site(once):
    return once("released-site", lambda site: build_site(released_project(once), site))


def kept(old, new):
    """`new` without the keys that have been added since, and with `old`'s wording of messages."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old[key] if key == "message" else kept(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(kept, old, new))
    return new
