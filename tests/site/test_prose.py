import markdown
import pytest

from rulecalc.model.game import load_game
from rulecalc.model.source import Prose
from rulewright.site.page import as_markdown
from rulewright.site.prose import ProseRenderer

RULE = {"id": "guard", "name": "Guard & <b>", "numbers": {"base": 7}}
GAME = load_game(
    {"format": 1, "id": "g", "name": "G", "chapters": {"fights": {"name": "Fights", "rules": [RULE]}}}
)
GUARD = '<a class="rw-link" href="../g/rules/fights/#guard">'


def html(text, embed=None):
    return str(ProseRenderer(GAME).html(Prose(text, ()), "../", embed=embed)).strip()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[guard]]", f"{GUARD}Guard &amp; &lt;b&gt;</a>"),
        ("[[rules/guard|at {{ base }}]]", f"{GUARD}at 7</a>"),
        ("{{ base * 2 * 1 }}", "14"),
        ("{{ '<i>*a*' }}", "&lt;i&gt;*a*"),
        ("`[[guard]] {{ base }}`", "<code>[[guard]] {{ base }}</code>"),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        ("[a](https://example.org/)", '<a href="https://example.org/">a</a>'),
        ("[a](javascript:x)", "[a](javascript:x)"),
        ("[a](data:image/png;base64,x)", "[a](data:image/png;base64,x)"),
        ("[a](//example.org/)", "[a](//example.org/)"),
        ("![a map](https://example.org/a.png)", '<a href="https://example.org/a.png">a map</a>'),
    ],
)
def test_a_line_of_prose(written, shown):
    assert html(written) == f"<p>{shown}</p>"


def test_a_link_with_words_works_in_a_table():
    assert f"<td>{GUARD}here</a></td>" in html("| A |\n|---|\n| [[guard\\|here]] |")


def test_an_embed_needs_only_a_line_of_its_own():
    shown = html("Before\n![[guard]]\nAfter", embed=lambda thing: f"<hr id={thing.id}>")
    assert shown == "<p>Before</p>\n<hr id=guard><p>After</p>"


def test_plain_text_has_words_for_links_and_quotes():
    prose = Prose("**Add** {{ base }}\nto [[guard|it]].\n\n![[guard]]\n\n- Then stop.", ())
    assert ProseRenderer(GAME).plain(prose) == "Add 7 to it. Then stop."


def test_a_fence_inside_a_code_block_is_not_read_again_by_mkdocs():
    page = as_markdown(html("~~~\nfirst\n``` { .a onclick=x }\nsecond\n```\n~~~"))
    built = markdown.markdown(page, extensions=["attr_list", "pymdownx.superfences"])
    assert "{ .a onclick=x }" in built
