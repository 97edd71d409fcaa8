"""Which filters a list gets when its game names none."""

from rulewright.facets import Facet, by_use


def facet(name, value, is_figure=False):
    return Facet(name, [frozenset([value(at)]) for at in range(120)], is_figure)


def test_a_kind_and_a_rank_come_first_and_what_splits_nothing_is_not_offered():
    scores = by_use(
        [
            facet("wucht", lambda at: at * 7 % 19, True),
            facet("flies", lambda at: at % 40 == 0),
            facet("size", lambda at: at % 4),
            facet("type", lambda at: at % 15),
            facet("gefahr", lambda at: at % 28, True),
            facet("bonus", lambda at: at % 28 // 4, True),
            facet("book", lambda at: "Core"),
            facet("motto", str),
        ]
    )
    assert [name for name, score in scores.items() if score >= 1] == ["gefahr", "type"]
    assert list(scores)[2] == "size"
    assert not scores.keys() & {"book", "motto"}
