"""`serve` remakes only what an edit touches, and shows what a whole build would."""

import json
import os
import re

from projects import RULEWRIGHT, run, write_project
from serving import serving

RULES = {
    "duel/game.yaml": "format: 1\nname: Duel\n",
    "duel/chapters/basics.yaml": """
        name: Basics
        rules:
          - id: reach
            name: Reach
            numbers: {paces: 3}
            text: A lunge covers {{ paces }} paces.
    """,
    "duel/collections/blades.yaml": "name: Blades\npages: true\n",
    "duel/collections/blades/foil.yaml": "name: Foil\ntext: Light.\n",
    "ours/game.yaml": "format: 1\nname: Ours\nextends: duel\n",
    "race/game.yaml": "format: 1\nname: Race\n",
}
# What only one of the two puts in a page.
OWN_MARKS = re.compile(r' data-release="\w+"|<script>\s*var livereload.*?</script>', re.DOTALL)


def replace_in(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def assert_is_as_built(served, project):
    run(RULEWRIGHT, "build", folder=project, env=os.environ | {"RULEWRIGHT_SITE_URL": served.url})
    site = project / "site"
    assert served.addresses() == set(
        json.loads((site / "assets/rulewright/contents.json").read_text())["sizes"]
    )
    for file in [
        *site.rglob("index.html"),
        *site.rglob("*.csv"),
        *site.glob("api/*"),
        *site.rglob("search/*.json"),
    ]:
        address = file.relative_to(site).as_posix()
        assert OWN_MARKS.sub("", served.get(address)) == OWN_MARKS.sub("", file.read_text("utf-8")), address


def pages_written(served):
    return next(
        int(found[1]) for line in served.terminal if (found := re.match(r"Writing (\d+) pages", line))
    )


def test_after_each_kind_of_edit_it_shows_what_a_build_would(tmp_path):
    duel = write_project(tmp_path, RULES) / "rules-data/duel"
    chapter = duel / "chapters/basics.yaml"
    with serving(tmp_path) as served:
        replace_in(chapter, "paces: 3", "paces: 47")
        served.wait_for("ours/rules/basics/", "47 paces")
        # The chapter and the list of numbers to house-rule, in the game and in its overlay.
        assert pages_written(served) == 4

        replace_in(chapter, "paces: 47", "paces: [")
        served.wait_for("race/", "basics.yaml")
        replace_in(chapter, "paces: [", "paces: 58")
        served.wait_for("ours/rules/basics/", "58 paces")
        assert pages_written(served) == 4

        (duel / "collections/blades/foil.yaml").rename(duel / "collections/blades/sabre.yaml")
        served.wait_for("duel/blades/sabre/", "Foil")
        assert served.get("duel/blades/foil/") is None
        assert_is_as_built(served, tmp_path)

        replace_in(duel / "game.yaml", "Duel", "Affair")
        served.wait_for("race/", "Affair")
        assert_is_as_built(served, tmp_path)
