"""A crawl of the built site. MkDocs checks no link inside the HTML that most pages are made of."""

from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

from sample_game import sample_site

ROOT = "http://site.test/sub/path/"


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links = Counter(), []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids[value] += 1
            if name in ("href", "src"):
                self.links.append((tag, value))


def faults(site):
    pages = {
        ROOT + file.relative_to(site).as_posix().removesuffix("index.html"): Page(file)
        for file in site.rglob("index.html")
    }
    files = {ROOT + file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    for address, page in pages.items():
        yield from (f"{address} repeats #{id}" for id, count in page.ids.items() if count > 1)
        for tag, link in dict.fromkeys(page.links):
            if urlsplit(link).scheme:
                if tag != "a":
                    yield f"{address} loads {link}"
                continue
            target = urlsplit(urljoin(address, link))
            place = unquote(target._replace(query="", fragment="").geturl())
            # A calculator's answers travel after the # too.
            anchor = "" if "=" in target.fragment else unquote(target.fragment)
            if place not in pages and place not in files:
                yield f"{address} links to a missing {link}"
            elif anchor and anchor not in pages[place].ids:
                yield f"{address} links to a missing anchor {link}"


def test_the_site_has_no_broken_link_or_anchor(built_site):
    assert list(faults(built_site)) == []


def test_nor_has_a_site_with_renamed_things_and_no_manual(once):
    assert list(faults(sample_site(once))) == []


def test_the_crawl_finds_what_is_broken(tmp_path):
    (tmp_path / "index.html").write_text('<a id="a" href="#a"><a href="#b"><a href="gone/"><a href="/">')
    assert [fault.split()[-1] for fault in faults(tmp_path)] == ["#b", "gone/", "/"]
