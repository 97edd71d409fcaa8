"""Whatever the source's own site or program would not show stays out of the game, and is reported."""

import io
import re
import zipfile

import pytest
from PIL import Image

Image.new("RGB", (4, 3)).save(_png := io.BytesIO(), "PNG")
PNG = _png.getvalue()
SECRET = "# Plot\nThe duke is a LICH."


def all_written(author):
    return "\n".join(f"{path.name} {content or ''}" for path, content in author.files().items())


def assert_kept_private(author, files, *places):
    author.imports({"book/index.md": "Welcome."} | files)
    assert "LICH" not in all_written(author) + author.said
    assert "Welcome" in all_written(author)
    for place in places:
        assert re.search(f"^book/{re.escape(place)}: left out: ", author.said, re.M), author.said


@pytest.mark.parametrize(
    "front",
    [
        "---\npublish: false\n---",
        "---\nPublished: 'no'\n---",
        "---\ndraft: True # until May\ntitle: The plot: part 1\n---",
        "---\nx: &a 1\ny: *a\nunlisted: true\n---",
        "---\nstatus: draft\n---",
        "---\npassword: swordfish\n---",
        "---\nbuild: {render: never}\n---",
        "\ufeff---\r\ndg-publish: false\r\n---",
        "+++\ndraft = true\n+++",
        '{\n  "draft": true\n}',
    ],
)
def test_front_matter_makes_a_page_private(author, front):
    assert_kept_private(author, {"book/plot.md": f"{front}\n{SECRET}"}, "plot.md")


@pytest.mark.parametrize(
    ("settings", "path"),
    [
        ({}, "_drafts/plot.md"),
        ({}, "vendor/bundle/plot.md"),
        ({".gitignore": "gm/\n"}, "gm/plot.md"),
        ({"_config.yml": "exclude: [gm]"}, "gm/deep/plot.md"),
        ({"_config.yml": "a: &x ['*.gm.md']\nexclude: *x"}, "rules/plot.gm.md"),
        ({"_config.yml": "collections: [notes]"}, "_notes/plot.md"),
        ({"_config.yml": "defaults: [{scope: {path: gm}, values: {published: false}}]"}, "gm/plot.md"),
        ({"_config.yml": ""}, "_posts/2999-01-01-plot.md"),
        ({"mkdocs.yml": "docs_dir: .\ndraft_docs: |\n  *_gm.md\nx: !!python/name:a.b"}, "a/plot_gm.md"),
        ({"mkdocs.yml": "docs_dir: .\nplugins: [{exclude: {glob: [gm/*]}}]"}, "gm/plot.md"),
        ({"mkdocs.yml": "INHERIT: base.yml", "base.yml": "docs_dir: .\nexclude_docs: gm/"}, "gm/plot.md"),
        ({"SUMMARY.md": "- [Home](index.md)\n<!-- - [LICH](plot.md) -->"}, "plot.md"),
        ({".obsidian/app.json": '{"userIgnoreFilters": ["GM/"]}'}, "GM/plot.md"),
        ({".obsidian/templates.json": '{"folder": "Vorlagen"}'}, "Vorlagen/plot.md"),
        ({"index.md": "---\ndg-publish: true\n---\nWelcome."}, "plot.md"),
        ({"gm/_index.md": "---\ncascade: {draft: true}\n---"}, "gm/plot.md"),
    ],
)
def test_settings_make_a_file_private(author, settings, path):
    files = {f"book/{name}": text for name, text in settings.items()}
    assert_kept_private(author, files | {f"book/{path}": SECRET}, path)


@pytest.mark.parametrize(
    ("settings", "folder", "path"),
    [
        ({"mkdocs.yml": "exclude_docs: |\n  gm.*"}, "docs", "docs/gm.csv"),
        ({"mkdocs.yml": "site_name: X"}, "docs", "notes/plot.md"),
        ({"hugo.toml": "ignoreFiles = ['\\.gm\\.md$']"}, "content", "content/plot.gm.md"),
        ({"docusaurus.config.js": "export default {title: 'X'}"}, "docs", "docs/_plot.mdx"),
        ({"quartz.config.ts": 'ignorePatterns: ["private"]'}, "content", "content/private/plot.md"),
        ({"book.toml": "[book]", "src/SUMMARY.md": "[Home](index.md)"}, "src", "src/plot.md"),
    ],
)
def test_each_generator_has_its_own_folder_and_rules(author, settings, folder, path):
    files = settings | {f"{folder}/index.md": "Welcome.", path: "Name,Is\nDuke,LICH", "index.md": "LICH"}
    assert_kept_private(author, {f"book/{name}": text for name, text in files.items()}, path)


@pytest.mark.parametrize(
    "hidden",
    [
        "<!-- a\n\n```\nLICH\n\n-->",
        "%% a\n\nLICH %%",
        "{%- comment -%}LICH{%- endcomment -%}",
        "{% # LICH %}",
        "{::comment}\nLICH\n{:/}",
        "{% if site.for_the_gm %}LICH{% endif %}",
        "{% unless true %}{% if page.x %}a{% endif %}LICH{% else %}{% endunless %}",
        "{% capture plot %}LICH{% endcapture %}",
        "{/* LICH */}",
        "{# LICH #}",
        "[^1]: LICH\n\n    LICH <!-- see[^1] -->",
        "{{< secret >}}LICH{{< /secret >}}",
        "{>> LICH <<}",
        "[//]: # (LICH)",
        '[LICH]: <> "LICH"',
        "::: {.content-hidden}\nLICH\n:::",
        "<span hidden>LICH</span>",
        "<SPAN title='a > b' STYLE='color: red; DISPLAY : none'>LICH</SPAN>",
        '<div class="d-none">\n\n## LICH\n\n<div>a</div>\n\nLICH\n\n</div>',
        '<div style={{display: "none"}}>LICH</div>',
        "<template><p>LICH</p></template>",
        "<ul><li hidden>LICH<li>Seen</ul>",
        '<p class="gm">LICH</p>\n<style>.gm { visibility: hidden }</style>',
        "LICH\nand LICH\n{: .d-none }",
        '*LICH*{: style="display:none"}',
        "```dataview\nLIST FROM #LICH\n```",
        "<script>const duke = 'LICH'</script>",
    ],
)
def test_what_is_hidden_in_a_page_is_left_out_and_the_rest_stays(author, hidden):
    assert_kept_private(author, {"book/a.md": f"Before.\n\n{hidden}\n\nAfter."}, "a.md:3")
    assert re.search("Before.*After", all_written(author))


def test_what_only_looks_hidden_stays(author):
    text = "`<!-- a -->` is 50%% of it.\n\n```\n%% b %%\n```\n\nAnd 20%% <span class='hidden-path'>c</span>."
    files = {"book/_config.yml": "x: 1", "book/a.md": f"---\nshare: false\ndraft: false\n---\n{text}"}
    assert author.imports(files)["chapters"]["a"]["text"] == re.sub("</?span[^>]*>", "", text)
    assert "Private" not in author.said


def test_a_footnote_that_is_referred_to_stays(author):
    text = author.imports({"a.md": "Rare[^1].\n\n[^1]: Once a year."})["chapters"]["a"]["text"]
    assert text == "Rare\\[1\\].\n\n\\[1\\]: Once a year."


def test_a_comment_that_is_never_closed_hides_the_rest_as_in_its_own_program(author):
    assert_kept_private(author, {"book/a.md": "Seen.\n\n%%\nLICH\n\nLICH"}, "a.md:3")


def test_front_matter_is_not_shown_by_a_site_so_only_its_figures_are_kept(author):
    assert_kept_private(author, {"book/duke.md": "---\nhp: 12\ntrue_self: LICH\n---\nKind."}, "duke.md:1")
    assert "**Hp:** 12" in all_written(author)


def test_nothing_leads_to_a_private_page_or_its_pictures(author):
    files = {
        "book/gm/Plot.md": f"---\npublish: false\n---\n{SECRET}\n![[LICH.png]]",
        "book/gm/a.md": "[[Plot|a rumour]] ![[Plot#LICH]] <!-- ![](LICH.png) -->\n"
        "{% include_relative Plot.md %}",
        "book/Plot.md": "A plot of land.",
        "book/gm/LICH.png": PNG,
    }
    assert author.imports(files)["chapters"]["a"]["text"] == "a rumour"
    assert "LICH" not in all_written(author).upper()
    assert "a.md:1: a link to a private page" in author.said


def test_a_shell_pattern_that_names_private_files_publishes_none(author):
    author.imports({"a.md": "Welcome.", "b.md": f"---\ndraft: true\n---\n{SECRET}", "LICH.png": PNG})
    assert "LICH" not in all_written(author).upper()
    assert "--publish" in author.is_refused({"b.md": f"---\ndraft: true\n---\n{SECRET}"})


def test_settings_that_cannot_be_read_stop_the_import(author):
    files = {"book/_config.yml": "exclude: [gm.md", "book/gm.md": SECRET}
    assert "may say what is private" in author.is_refused(files)


def test_html_is_read_as_a_browser_shows_it(author):
    page = """
        <link rel="stylesheet" href="site.css"><h1>Welcome</h1>
        <p class="plot">LICH
        <p>Seen <!-- LICH --> <span style="opacity: 0">LICH</span>
        <table><tr><th>A<th hidden>LICH<th>C<tr hidden><td>LICH<tr><td>a<td hidden>LICH<td>c</table>
        <a role="tab" href="#gm" hidden>LICH</a><div id="gm">LICH</div><dialog>LICH</dialog>
        <div><p><a href="#cmnt_ref1">[a]</a>LICH</p><p>LICH</p></div><span class=msoDel>LICH</span>
        <p class="wide">Also seen
    """
    css = "main .x, p.plot { display: none } @media print { .wide { display: none } }"
    assert_kept_private(
        author, {"book/a.html": page, "book/site.css": css}, "a.html:2", "a.html:3", "a.html:4"
    )
    assert re.search(r"\| a \|  \| c \|.*Also seen", all_written(author))


def word_document(body, styles=""):
    names = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as document:
        document.writestr("word/document.xml", f"<w:document {names}><w:body>{body}</w:body></w:document>")
        document.writestr("word/styles.xml", f"<w:styles {names}>{styles}</w:styles>")
        comment = '<w:comment w:id="1"><w:p><w:r><w:t>LICH</w:t></w:r></w:p></w:comment>'
        document.writestr("word/comments.xml", f"<w:comments {names}>{comment}</w:comments>")
    return packed.getvalue()


def test_word_is_read_as_it_prints(author):
    styles = """
        <w:style w:type="paragraph" w:styleId="Berschrift1"><w:name w:val="heading 1"/></w:style>
        <w:style w:type="paragraph" w:styleId="GM"><w:name w:val="GM"/><w:rPr><w:vanish/></w:rPr></w:style>
        <w:style w:type="paragraph" w:styleId="Plot"><w:name w:val="Plot"/><w:basedOn w:val="GM"/></w:style>
    """
    cells = [("W4", "Wetter"), ("1-3", "Nebel"), ("4", "Regen")]
    rows = "".join(
        f"<w:tr>{''.join(f'<w:tc><w:p><w:r><w:t>{it}</w:t></w:r></w:p></w:tc>' for it in row)}</w:tr>"
        for row in cells
    )
    body = f"""
        <w:p><w:pPr><w:pStyle w:val="Berschrift1"/></w:pPr><w:r><w:t>Reisen</w:t></w:r></w:p>
        <w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Gut:</w:t></w:r><w:r><w:t>2*3</w:t></w:r>
          <w:r><w:rPr><w:vanish/></w:rPr><w:t>LICH</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Plot"/></w:pPr><w:r><w:t>LICH</w:t></w:r></w:p>
        <w:p><w:del><w:r><w:delText>LICH</w:delText></w:r></w:del><w:ins><w:r><w:t>Neu</w:t></w:r></w:ins></w:p>
        <w:p><w:r><w:commentReference w:id="1"/></w:r></w:p>
        <w:tbl>{rows}</w:tbl>
    """
    places = [f"a.docx: paragraph {number}" for number in (2, 3, 4, 5)]
    assert_kept_private(author, {"book/a.docx": word_document(body, styles)}, *places)
    game = author.imports({})
    assert game["chapters"]["a"]["text"] == "**Gut**:2\\*3\n\nNeu\n\n![[tables/reisen]]"
    assert (game["tables"]["reisen"]["roll"], game["dice"]) == ("d4", {"letter": "W"})


def test_the_author_can_ask_for_it_back_and_hide_it_again(author):
    files = {"book/a.md": "Seen. %% Aside. %%", "book/plot.md": "---\ndraft: true\n---\nPlot. <!-- LICH -->"}
    author.imports(files)
    chapters = author.imports({}, "--publish", "book/plot.md", "--reveal", "book/a.md")["chapters"]
    assert (chapters["a"]["text"], chapters["plot"]["text"]) == ("Seen. Aside.", "Plot.")
    assert author.imports({})["chapters"] == chapters
    (author.folder / "import.yaml").write_text("format: 1\nsources: [book]\n")
    author.imports({})
    assert not re.search("Plot|plot|Aside", all_written(author))
