"""In each of the games' fights, a seat can try all that it is offered, and learns no opponent's pools."""

import json

import pytest
from projects import CHECKOUT

from rulecalc import bridge
from rulecalc.results.examples import run_example
from rulewright.loading import load_project

SEAT = "seat-one"


@pytest.fixture(scope="module")
def fights():
    """Each example of a fight, as a document."""
    documents = []
    for loaded in load_project(CHECKOUT, check=False).games.values():
        bridge.load(json.dumps(loaded.data))
        for calculator in (it for it in loaded.game.calculators.values() if it.saves and it.rosters):
            for example in calculator.examples:
                link = run_example(loaded.game, calculator, example).fragment
                documents.append((loaded.game.id, calculator.id, {"link": link}))
    return documents


def test_a_seat_tries_every_action(fights):
    done = 0
    for game, calculator, source in fights:
        request = {"game": game, "calculator": calculator, "pinned": True, "readings": {}, "switched": {}}

        def ask(op, source, request=request, **more):
            return json.loads(bridge.handle(json.dumps(request | {"op": op, "source": source, **more})))

        parts = ask("project", source)["parts"]
        if not parts["order"]:
            continue
        own = parts["order"][max(0, parts["turns"].find("u"))]
        notes = {f"{row}.#shown": row == own for row in parts["order"]} | {f"{own}.#seat": SEAT}
        source = {
            "document": ask("apply", source, edits=[{"id": "a", "do": "fill", "answers": notes}])["document"]
        }
        offers = ask("offers", source, acting=[SEAT])["offers"][SEAT] or {"on": {}}
        for row, form in ((row, offers["forms"][at]) for row, found in offers["on"].items() for at in found):
            asked = {
                ask["id"]: "2" for ask in form["asks"] if "default" not in ask and not ask.get("optional")
            }
            wish = {"action": f"{row}.{form['id']}".lstrip("."), "key": form["key"], "turn": offers["turn"]}
            command = ask("vet", source, seat=SEAT, id=f"{SEAT}:1", wish=wish | {"asked": asked}).get(
                "command"
            )
            if after := command and ask("apply", source, edits=[command | {"rolls": True}]).get("document"):
                seen = ask("project", {"document": after})["parts"]
                assert all(row == own or "gauges" not in seen[f"row:{row}"] for row in seen["order"])
                assert "\\ue000" not in json.dumps(seen)
                done += 1
    assert done
