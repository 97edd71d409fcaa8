"""A book keeps its shape: its contents, its stat blocks and its own dice."""

import base64
import html
import io
import re
import shutil

import pytest
from PIL import Image
from projects import RULEWRIGHT, build_site, run

from rulewright.loading import limits


def contents(game):
    """Each chapter or collection by name, indented under its parent."""
    depths, lines = {None: -1}, []
    for listed in game.get("order", {}).get("chapters") or sorted(game["chapters"]):
        kind, _, thing_id = listed.rpartition("/")
        thing = game[kind or "chapters"][thing_id]
        depths[listed] = depths[thing.get("parent")] + 1
        lines.append("  " * depths[listed] + thing["name"])
    return lines


PAGES = {"zoo.md": "# Zoo", "play/rest.md": "# Rest", "play/fight.md": "# Fight"}
SUMMARY = "# Summary\n\n- [Zoo](zoo.md)\n\n# Playing\n\n- [Rest](play/rest.md)\n  - [Fight](play/fight.md)"
MENU = """
    <div id="menu"><ul>
    <li><a href="/zoo.html">Zoo</a><li><span>Playing</span>
    <ul><li><a href="/play/rest.html">Rest</a><ul>
    <li><a href="/play/fight.html">Fight</a></ul></ul></ul></div>
"""
NESTED = ["Zoo", "Playing", "  Rest", "    Fight"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (PAGES, ["Play", "  Fight", "  Rest", "Zoo"]),
        (
            PAGES | {"play/index.md": "# Playing", "README.md": "# Hi"},
            ["Hi", "Playing", "  Fight", "  Rest", "Zoo"],
        ),
        (
            {"2-zoo.md": "a", "10-end/1-last.md": "b", "10-end/2-more.md": "c"},
            ["Zoo", "End", "  Last", "  More"],
        ),
        (PAGES | {"SUMMARY.md": SUMMARY}, NESTED),
        (
            PAGES
            | {"_sidebar.md": "* [Zoo](/zoo)\n* Playing\n  * [Rest](play/rest)\n    * [Fight](play/fight)"},
            NESTED,
        ),
        (
            PAGES | {"mkdocs.yml": "docs_dir: .\nnav: [zoo.md, {Playing: [play/rest.md]}]"},
            ["Zoo", "Playing", "  Rest", "  Fight"],
        ),
        (
            {
                "a.md": "---\ntitle: Playing\nnav_order: 2\n---",
                "b.md": "---\ntitle: Fight\nparent: Rest\ngrand_parent: Playing\n---",
                "c.md": "---\ntitle: Rest\nparent: playing \n---",
                "deep/d.md": "---\ntitle: Zoo\nnav_order: 1\n---",
            },
            NESTED,
        ),
        ({"a.md": "---\ntitle: A\nparent: B\n---", "b.md": "---\ntitle: B\nparent: A\n---"}, ["B", "  A"]),
        ({name.replace(".md", ".html"): f"{MENU}<h1>{it[2:]}</h1>" for name, it in PAGES.items()}, NESTED),
    ],
)
def test_chapters_nest_as_their_own_site_has_them(author, files, expected):
    assert contents(author.imports({f"book/{name}": text for name, text in files.items()})) == expected


def test_a_book_in_one_file_is_split_at_its_top_headings_and_then_by_length(author):
    long = "word " * 3100
    text = f"# Vale\n# Play\n[x](#far)\n## A\n### B\n#### C\n# Lore\n## Near\n{long}\n## Far\n{long}"
    game = author.imports({"tome.md": text})
    assert (game["name"], contents(game)) == ("Vale", ["Play", "Lore", "  Near", "  Far"])
    assert [rule.get("level", 1) for rule in game["chapters"]["play"]["rules"]] == [1, 2, 3]
    assert game["chapters"]["play"]["text"] == "[[chapters/far|x]]"


def test_a_sites_menu_and_footer_are_not_its_text(author):
    page = """<html lang="de"><title>{0} | Tal</title>
        <div><a href="a.html">Eins</a> <a href="b.html">Zwei</a></div>
        <h1>{0}</h1><p>*{0}* &lt;b&gt; [1]<dl><dt>Frist<dd>Ein Tag {0}</dl><div>© Tal</div>"""
    author.write({"site/search_index.json": '[{"title": "A", "text": "a"}, {"title": "B", "text": "b"}]'})
    game = author.imports({f"site/{name}.html": page.format(name.upper()) for name in "abc"})
    assert game["chapters"]["b"]["text"] == "\\*B\\* \\<b> \\[1\\]\n\n**Frist**\\\nEin Tag B"
    assert (game["language"], game["credits"]) == ("de", "© Tal")
    assert not game.get("collections")


@pytest.mark.parametrize(
    ("written", "prose"),
    [
        (
            "<table><tr><th rowspan=2>Arm<th colspan=2>Range<tr><th>Short<th>Long"
            "<tr><td rowspan=2>Bow<td>1<td>2<tr><td colspan=2>3</table>",
            "| Arm | Range: Short | Range: Long |\n| --- | --- | --- |\n| Bow | 1 | 2 |\n| Bow | 3 | 3 |",
        ),
        (
            "\\page\n\n| Arm | Range ||\n| | Short | Long |\n|---|---|---|\n| Bow | 1 | 2 |\n| ^| 3 ||",
            "| Arm | Range: Short | Range: Long |\n| --- | --- | --- |\n| Bow | 1 | 2 |\n| Bow | 3 | 3 |",
        ),
        ("{{note,wide\n{{red Run}} :: away\n}}\n{{pageNumber,auto}}\n\\column", "> Run away"),
        ("```ad-tip\ntitle: Rest\nSleep.\n```", "> **Rest**\n>\n> Sleep."),
        (":::tip Rest\nSleep.\n:::", "> **Rest**\n>\n> Sleep."),
        ("Two <dice>[+]</dice> sides, 3 m<sup>2</sup>", "Two \\[+\\] sides, 3 m²"),
        ("**Choice—**Run from _that_one", "**Choice**—Run from *that*one"),
        ("[Play\t1](#play)\n\n1d6 \\+ 2\\. $2 \\times 3$ for $5", "1d6 + 2. 2 × 3 for $5"),
        ('<iframe src="https://example.org/a" title="Maker"></iframe>', "[Maker](https://example.org/a)"),
    ],
)
def test_no_stray_markup(author, written, prose):
    assert author.imports({"a.md": written})["chapters"]["a"]["text"] == prose


def test_ratings_with_their_signs_are_not_a_dies_faces(author):
    assert not author.imports({"a.md": "| | |\n|-|-|\n| +4 | a |\n| +3 | b |\n| +2 | c |\n| +1 | d |"}).get(
        "tables"
    )


def test_pandocs_tables_are_named_with_their_remedy(author):
    text = author.imports({"a.md": "  Arm    Cost\n  ------ ------\n  Axe    5"})["chapters"]["a"]["text"]
    assert "Axe    5\n```" in text
    assert re.search("a.md:1: .*Pandoc.*pandoc FILE -t gfm", author.said)


def test_a_picture_within_a_page_is_unpacked_and_one_too_large_is_scaled_down(author, monkeypatch):
    monkeypatch.setattr("rulewright.loading.pictures.PICTURE_PIXELS", 4500)
    Image.new("RGB", (5000, 1)).save(png := io.BytesIO(), "PNG")
    page = f"![A map][1]\n\n[1]: <data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}>"
    assert author.imports({"a.md": page})["chapters"]["a"]["text"] == "![A map](a.webp)"
    assert Image.open(author.folder / "images/a.webp").size == (4000, 1)


def test_a_wiki_link_finds_the_very_page_and_heading(author):
    files = {f"book/{name}.md": "Text." for name in ("Bolt +1", "Bolt -1", "C++", "C")}
    files["book/Fight.md"] = "## Melee\n### Odds\n## Missile\n### Odds\nFar. ^far1\n## Hit +1\n## Hit -1"
    links = ["Bolt -1", "bolt +1", "C", "C++", "Fight#Missile#Odds", "Fight#^far1", "Fight#Hit -1"]
    game = author.imports(files | {"book/a.md": " ".join(f"[[{it}|x]]" for it in links)})
    names = {f"chapters/{key}": it["name"] for key, it in game["chapters"].items()}
    names |= {rule["id"]: (at, rule["name"]) for at, rule in enumerate(game["chapters"]["fight"]["rules"])}
    found = [names[it] for it in re.findall(r"\[\[(.*?)\|", game["chapters"]["a"]["text"])]
    assert found == ["Bolt -1", "Bolt +1", "C", "C++", (3, "Odds"), (3, "Odds"), (5, "Hit -1")]


BEASTS = [("Eel", 7, 12), ("Hound", 4, 9), ("Newt", 0, 3)]


@pytest.mark.parametrize(
    "block",
    [
        "{0} HP, {1} STR, _shy_",
        "HP\xa0{0}; STR\xa0{1}",
        "HP {0} STR {1} and a thick hide",
        "```statblock\nhp: {0}\nstr: {1}\n```",
        "- **HP:** {0} (2d6)\n- **STR** {1}",
        "**HP** {0}, **STR** {1}",
        "HP: {0}\nSTR: {1}",
        "| HP | STR |\n|-|-|\n| {0} | {1} (+1) |",
        "| | |\n|-|-|\n| **HP** | {0} |\n| **STR** | {1} |",
        "<dl><dt>HP</dt><dd>{0}</dd><dt>STR</dt><dd>{1}</dd></dl>",
    ],
)
@pytest.mark.parametrize("as_pages", [True, False])
def test_shared_figures_make_a_collection(author, block, as_pages):
    blocks = {name: f"## {name}\n\n{block.format(*figures)}\n\nIt bites." for name, *figures in BEASTS}
    pages = {f"book/beasts/{name}.md": it[1:] for name, it in blocks.items()}
    game = author.imports(
        (pages if as_pages else {"book/beasts.md": "\n".join(blocks.values())}) | {"book/a.md": "[[Hound]]"}
    )
    entries = game["collections"]["beasts"]["entries"].values()
    assert [(it["name"], it["hp"], it["str"], it["text"]) for it in entries] == [
        (*it, "It bites.") for it in BEASTS
    ]
    assert game["chapters"] == {"a": {"name": "A", "text": "[[beasts/hound]]"}}


def test_front_matter_gives_fields_and_names_of_entries_become_links(author):
    spell = "## {0}\n**Level:** {1}\n**Range:** {1}0 ft.\n**School:** Fire"
    beast = "---\nhp: {0}\nstr: {1}\ncasts: [Blaze, spark]\ngm_notes: LICH\n---\nWild."
    files = {f"book/beasts/{name}.md": beast.format(*figures) for name, *figures in BEASTS}
    files["book/spells.md"] = "\n".join(map(spell.format, ("Spark", "Blaze", "Ash"), (1, 2, 3)))
    lists = author.imports(files)["collections"]
    assert lists["beasts"]["entries"]["eel"]["casts"] == ["blaze", "spark"]
    assert (lists["spells"]["entries"]["ash"]["range"], lists["spells"]["fields"]["range"]["unit"]) == (
        30,
        "ft.",
    )
    assert "LICH" not in str(lists)


def test_rules_that_merely_have_bold_words_stay_rules(author):
    rule = "## {0}\n**Trigger:** When you do the thing that starts it.\n\n"
    rule += "**Effect:** Then 2 more things will follow it."
    assert not author.imports({"a.md": "\n".join(map(rule.format, "ABCDEF"))}).get("collections")


def test_stat_blocks_among_rules_stay_in_their_place(author):
    blocks = "\n".join(f"### {name}\n{hp} HP, {might} STR" for name, hp, might in BEASTS)
    game = author.imports({"a.md": f"# Marsh\n## Foes\n{blocks}\n## Travel\nSlow."})
    texts = [rule.get("text") for rule in game["chapters"]["a"]["rules"]]
    assert texts == [None, "![[foes/eel]]", "![[foes/hound]]", "![[foes/newt]]", "Slow."]


def test_a_long_run_leaves_links_and_the_line_under_each_name_can_be_filtered_by(author):
    block = "### Beast {0}\n*{1} beast*\n\n**HP** {0}, **Seen** 1d8 (1d20), **Att** claw d6, d4 tail\n\n"
    blocks = "".join(block.format(at, ("Small", "Large")[at % 2]) + "word " * 800 + "\n" for at in range(4))
    game = author.imports({"a.md": f"# Marsh\n## Foes\n{blocks}\n## Travel\nSlow."})
    assert game["chapters"]["a"]["rules"][0]["text"] == "\n".join(f"- [[foes/beast_{at}]]" for at in range(4))
    entry = game["collections"]["foes"]["entries"]["beast_1"]
    assert entry["kind"] == "Large"
    assert entry["attacks"] == [{"name": "claw", "damage": "d6"}, {"name": "tail", "damage": "d4"}]


GERMAN = """
    # Tiere
    ## Aal
    7 TP, 1 Rüstung, 12 STÄ, Biss (W8) oder langer Schwanz (W4, _Fläche_)
    ## Hund
    4 TP, 9 STÄ, Krallen (W6+W6), _Rudel_
    ## Molch
    2 TP, 2 Rüstung, 3 STÄ, Zunge (1W4)
"""


def test_named_dice_are_records_and_joined_dice_have_no_total_until_the_game_says(author):
    game = author.imports({"tiere.md": GERMAN})
    entries = game["collections"]["tiere"]["entries"]
    assert game["dice"] == {"letter": "W"}
    assert entries["aal"]["attacks"] == [
        {"name": "Biss", "damage": "d8"},
        {"name": "langer Schwanz", "damage": "d4", "notes": "Fläche"},
    ]
    assert entries["hund"]["attacks"] == [{"name": "Krallen", "notes": "W6+W6"}]
    assert "Does W6+W6 (tiere.md:5) mean the sum of the dice, or the highest?" in author.said
    game = author.imports({}, "--joined", "highest")
    assert game["collections"]["tiere"]["entries"]["hund"]["attacks"] == [
        {"name": "Krallen", "damage": "2d6kh1"}
    ]
    assert author.imports({}) == game
    assert "Does" not in author.said


def test_an_entrys_page_reads_as_its_source_did(author, tmp_path):
    author.imports({"tiere.md": GERMAN})
    project = tmp_path / "project"
    run(RULEWRIGHT, "init", project, "--empty")
    shutil.copytree(author.folder, project / "rules-data/vale")
    site = build_site(project, tmp_path / "site")
    for entry, line in zip(("aal", "hund", "molch"), re.findall(r"\d+ TP.*", GERMAN), strict=True):
        page = (site / f"vale/tiere/{entry}/index.html").read_text(encoding="utf-8")
        block = page[page.index('<div class="rw-block">') : page.index("</article>")]
        assert line.replace("_", "") in html.unescape(re.sub("<[^>]*>", "", block))
        assert "<dt>" not in block
    assert not [
        it for it in site.rglob("*") if it.is_file() and "vale" in str(it) and b"tiere.md" in it.read_bytes()
    ]


def test_an_import_that_leaves_out_most_of_its_input_fails(author):
    said = author.is_refused({"book/README.md": "My game.", "book/rules.pdf": "%PDF"})
    assert re.search("most of this cannot be imported.*rules.pdf.*export it as Word", said, re.S)
    author.imports({"book/rules.md": "Rules.", "book/more.md": "More."})


def test_more_text_than_a_game_can_hold_is_refused_before_it_is_parsed(author, monkeypatch):
    monkeypatch.setattr("rulewright.importing.pages.page.parse", None)
    assert "over the limit" in author.is_refused({"a.md": "Some words. " * (limits.GAME_BYTES // 11)})


def test_like_notes_are_grouped_and_the_report_ends_with_what_to_do(author):
    author.imports({f"book/{number}.md": f"[x](gone{number}.md)" for number in range(40)})
    assert len(author.said.splitlines()) < 12
    assert "and 39 more like it: 1.md:1; " in author.said
    assert re.search(r"What to do next:\n(- .*\n)+$", author.said)
    author.imports({}, "--verbose")
    assert author.said.count("was not imported") == 40
