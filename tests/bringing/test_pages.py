"""Markdown as Jekyll, MkDocs, Obsidian and GitHub have it."""

import io
import json
import re
import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

Image.new("RGB", (4, 3)).save(_png := io.BytesIO(), "PNG")
PNG = _png.getvalue()
COMBAT = """
    ---
    title: Combat
    permalink: /fighting/
    nav_order: 1
    ---
    # Combat
    ## Turns & Rounds
    ### Example
    One.
    ## Harm {#hurt}
    ### Example
    Two.
    ###### Scars
    Three.
"""


def text_of(author, markdown, **more):
    files = {"book/_config.yml": "baseurl: /srd\ntitle: The Vale", "book/rules/combat.md": COMBAT}
    files |= {
        "book/art/Old Map.png": PNG,
        "book/_includes/tip.md": "Run *away*.",
        "book/rules/start.md": markdown,
    }
    return author.imports(files, **more)["chapters"]["start"]["text"]


@pytest.mark.parametrize(
    ("written", "prose"),
    [
        ("[fight](combat.md)", "[[chapters/combat|fight]]"),
        ("[Combat](../rules/combat.html)", "[[chapters/combat]]"),
        ("[x](/srd/rules/combat/#turns--rounds)", "[[turns-rounds|x]]"),
        ("[x]({{ site.baseurl }}/fighting#example-1)", "[[harm-example|x]]"),
        ("[x]({% link rules/combat.md %}#hurt)", "[[harm|x]]"),
        ("[**x**][1]\n\n[1]: ../combat/#scars", "[[scars|x]]"),
        ("[[Combat#Harm|ouch]] [[combat]]", "[[harm|ouch]] [[chapters/combat|combat]]"),
        ('See <a href="combat">it</a>, <b>now </b>!<br>Go', "See [[chapters/combat|it]], **now** !\\\nGo"),
        ("[web](https://example.org/a_(b))", "[web](https://example.org/a_%28b%29)"),
        ("![A map](/srd/art/Old%20Map.png){: width=3}", "![A map](old-map.png)"),
        ("![[Old Map.png|300]]", "![Old Map](old-map.png)"),
        ('<div>\n    <img src="../art/Old Map.png" alt="A map">\n</div>', "![A map](old-map.png)"),
        ("{% include tip.md %}\n\n1. TOC\n{:toc}", "Run *away*."),
        ('!!! note "Take care"\n    It bites.\n\nAfter.', "> **Take care**\n>\n> It bites.\n\nAfter."),
        ("> [!tip] Rest\n> Sleep &amp; eat.", "> **Rest**\n>\n> Sleep & eat."),
        ("`{{ a }}`\n\n    [[b]]", "`{{ a }}`\n\n```\n[[b]]\n```"),
        (
            "Cost:\n| A |\n|---|---|\n| 1 | 2 | 3 |",
            "Cost:\n\n| A |  |  |\n| --- | --- | --- |\n| 1 | 2 | 3 |",
        ),
        ("<table><tr><th>A</th></tr>\n\n<tr><td>b</td></tr></table>", "| A |\n| --- |\n| b |"),
        ("<div><![a]</div>", r"<!\[a\]"),
        ("[[combat|\u200d]]", "[[chapters/combat|combat]]"),
        ("{: mind the gap}", r"\{: mind the gap\}"),
        ("- a\n\t- b\n- c", "- a\n  - b\n- c"),
    ],
)
def test_what_is_converted(author, written, prose):
    assert text_of(author, written) == prose


@pytest.mark.parametrize(
    ("written", "prose", "note"),
    [
        ("[spells](magic.md)", "spells", "'magic.md' was not imported"),
        ("[[Magic]]", "Magic", "'Magic' was not imported"),
        ("[x](javascript:alert(1))", "x", "was not imported"),
        ("[x](combat.md#gone)", "[[chapters/combat|x]]", "has no heading 'gone'"),
        ("![A cave](cave.png)", "A cave", "'cave.png' is left out"),
        ("![Mine](../../private.png)", "Mine", "outside the folder"),
        ("{{ level }}", r"\{\{ level \}\}", "kept as text"),
        ("<creature> flees", "<creature> flees", "kept as text"),
        ("Rare[^1]", r"Rare\[1\]", "footnote"),
    ],
)
def test_what_cannot_be_is_kept_and_reported_by_line(author, written, prose, note):
    author.write({"private.png": PNG})
    expected = f"First.\n{prose}"
    assert text_of(author, f"---\nlayout: page\n---\nFirst.\n{written}") == expected
    assert re.search(f"^book/rules/start.md:5: .*{re.escape(note)}", author.said, re.M)


@pytest.mark.parametrize("nest", [lambda depth: "  " * depth + "- ", lambda depth: ">" * depth + " "])
def test_what_is_nested_past_the_parser_keeps_its_words(author, nest):
    words = [f"word{depth}x" for depth in range(60)]
    text = text_of(author, "\n".join(nest(depth) + word for depth, word in enumerate(words)) + "\n\nThe end.")
    assert re.findall(r"word\d+x|The end", text) == [*words, "The end"]
    assert "nested too deeply" in author.said


def test_headings_become_rules_and_a_second_import_changes_nothing(author):
    files = {"book/combat.md": COMBAT, "book/armor/index.md": "<!-- draft -->\n## Harm\nLess."}
    game = author.imports(files)
    rules = [(rule["id"], rule.get("level", 1)) for rule in game["chapters"]["combat"]["rules"]]
    assert rules == [
        ("turns-rounds", 1),
        ("example", 2),
        ("harm", 1),
        ("harm-example", 2),
        ("scars", 3),
    ]
    assert game["order"] == {"chapters": ["combat", "armor"]}
    assert "draft" not in (author.folder / "chapters/armor.yaml").read_text()
    author.imports(files)
    assert "Nothing changed" in author.said


def test_a_later_import_links_to_an_earlier_and_cannot_break_it(author):
    author.imports({"combat.md": COMBAT})
    assert author.imports({"more.md": "[x](combat.md#scars)"})["chapters"]["more"]["text"] == "[[scars|x]]"
    assert "nothing has the id 'scars'" in author.is_refused({"combat.md": "Gone."}, "--force")


@pytest.mark.parametrize(
    ("table", "dice"),
    [
        ("| 1d4 | Find |\n|-|-|\n| 1–2 | Rags |\n| 3, 4 | Gold |", "1d4"),
        ("| d4 | Find | d4 | Find |\n|-|-|-|-|\n| 1 | Rags | 3 | Ash |\n| 2 | Ash | 4 | Gold |", "d4"),
        ("Roll 2d6:\n\n| | |\n|-|-|\n| **6 or less** | Rags |\n| **7+** | Gold |", "2d6"),
    ],
)
def test_a_table_under_a_die_can_be_rolled(author, table, dice):
    files = {"loot.md": f"## Finds\n{table}"}
    game = author.imports(files)
    results = [next(iter(row.values())) for row in game["tables"]["finds"]["rows"].values()]
    assert (game["tables"]["finds"]["roll"], results[0], results[-1]) == (dice, "Rags", "Gold")
    assert game["chapters"]["loot"]["rules"][0]["text"].endswith("![[tables/finds]]")
    assert author.imports(files) == game


def test_a_long_page_is_split_and_loses_no_word(author):
    words = [f"w{number}{'x' * 90}" for number in range(4000)]
    files = {"tome.md": f"[End](#end)\n\n## Lore\n\n{' '.join(words)}\n\n## End\nDone."}
    game = author.imports(files)
    assert len(game["chapters"]) > 1
    assert re.findall(r"w\d+x+", str(game["chapters"])) == words
    assert author.imports(files) == game


MARKS = st.sampled_from(
    [
        *"[]{}|`*_\\!<>#-:\"'&\t\xa0\u200d“",
        *(
            "[[",
            "]]",
            "{{",
            "}}",
            "](",
            ")",
            "\n",
            "\n\n",
            " ",
            "    ",
            "\n- ",
            "\n> ",
            "\n## ",
            "\n```",
            "\n|-|-|\n",
        ),
        *(
            "<b>",
            "</b>",
            "<div>",
            "<br>",
            "[x](a.md)",
            "[[a]]",
            "&#91;",
            "name: ",
            "d6",
            "1",
            "<!-- x -->",
            "-->",
        ),
    ]
)


@settings(max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(MARKS, max_size=6).map("".join), min_size=1, max_size=6))
def test_any_text_passes_check_and_keeps_its_words(author, gaps):
    shutil.rmtree(author.folder, ignore_errors=True)
    text = "".join(f"{gap} word{number} " for number, gap in enumerate(gaps))
    cell = text.replace('"', '""')
    files = {
        "a.md": text,
        "b.csv": f'Name,Notes\n"{cell}","{cell}"\n',
        "c.json": json.dumps([{"name": "C", "tags": gaps, "uses": [{gaps[0]: gaps[-1]}, {"what": text}]}]),
        "d.csv": f'd4,Find\n1-3,"{cell}"\n4,\n',
    }
    author.imports({name: content.encode() for name, content in files.items()})
    for files in ("chapters/*", "collections/b.yaml", "collections/c.yaml", "tables/d.yaml"):
        kept = "".join(it.read_text(encoding="utf-8") for it in author.folder.glob(files)) + author.said
        assert all(f"word{number}" in kept for number in range(len(gaps)))
