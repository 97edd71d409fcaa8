"""What the rows share: a built site, browsers, and a scratch folder."""

import os
import subprocess
import sys
import tempfile
from functools import cached_property

from browsing import chromium_path, watched
from hosting import Host
from projects import CHECKOUT, build_site, run

from benchmarks.figures import progress

RELEASED = "586456a"
# Notes when a calculator first goes live, on the page's own clock, which starts with the navigation.
WATCH_FOR_LIVE = """
    new MutationObserver(() => { window.liveAt ??= performance.now(); })
        .observe(document, { subtree: true, attributeFilter: ["data-live"] });
"""


class Bench:
    def __init__(self, scratch, playwright, rounds):
        self.scratch, self._playwright, self._rounds = scratch, playwright, rounds

    def rounds(self, usual):
        return self._rounds or usual

    @cached_property
    def site(self):
        progress("  building the site")
        return build_site(CHECKOUT, self.scratch / "site")

    @cached_property
    def released(self):
        """The last release's code and rules."""
        folder = self.new_folder()
        archive = subprocess.check_output(["git", "archive", RELEASED], cwd=CHECKOUT)
        subprocess.run(["tar", "x"], cwd=folder, input=archive, check=True)
        return folder

    @cached_property
    def released_site(self):
        progress(f"  building the site of {RELEASED}")
        run(sys.executable, "-m", "mkdocs", "build", folder=self.released, env=using(self.released))
        return self.released / "site"

    def host(self):
        return Host(self.site, compress=True)

    def new_folder(self):
        return self.scratch / tempfile.mkdtemp(dir=self.scratch)

    def browser(self, profile=None):
        """A freshly started Chromium, with a new profile unless one is given."""
        chromium = self._playwright.chromium
        context = chromium.launch_persistent_context(
            profile or self.new_folder(), executable_path=chromium_path()
        )
        context.add_init_script(WATCH_FOR_LIVE)
        return watched(context)


def using(code):
    """The environment in which Python imports the engine and the tools from that checkout."""
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(code / "calculators"), str(code / "scripts")])}


def open_live(page, url):
    """Seconds from the navigation to the first live answer."""
    page.goto(url, wait_until="commit")
    return page.wait_for_function("window.liveAt", polling=100).json_value() / 1000
