"""An invented fight with actions, a tracker and a character to bring into it."""

import json

from engine.invented import load_invented

from rulecalc import bridge

FILES = {
    "calculators/sailor.yaml": """
        name: Sailor
        saves: sailor
        inputs:
          brawn: {type: integer, min: 0, max: 9}
          tired: {type: points, keys: skills, min: 0, max: 2}
        values:
          grit: 10 + brawn
          ranks: trades.broker.grants
        actions:
          attempt:
            label: Try
            beside: ranks
            rolls:
              test:
                dice: {die: d6}
                values: {total: "die + ranks[key] - tired[key]"}
                chart: total
            set:
              tired[key]: tired[key] + 1
            say: "{{ key }}: {{ test.total }}"
        play: {}
        sheet:
          - {name: Skills, show: [grit, ranks]}
    """,
    "calculators/brawl.yaml": """
        name: Brawl
        saves: fight
        inputs:
          round: {type: integer, default: 1}
          crew:
            type: rows
            max: 40
            title: "{{ name }}"
            inputs:
              name: {type: text, default: Hand}
              grit: {type: integer, min: 1, default: 10}
              speed: {type: integer, optional: true, roll: d6}
              acted: {type: toggle}
              hits:
                type: rows
                inputs:
                  damage: {type: integer, min: 0, max: 20}
            values:
              left: {is: "grit - sum(hit.damage for hit in hits)", out_of: grit}
            rolls:
              dodge:
                dice: {die: d6}
                outcomes: {clear: die <= left}
            actions:
              punch:
                when: up and up != this
                asks:
                  bonus: {type: integer, default: 0}
                rolls:
                  blow:
                    dice:
                      aim: d6
                      force: {roll: d4, when: aim + bonus >= 4}
                    outcomes: {lands: aim + bonus >= 4}
                    otherwise: Miss
                changes:
                  - when: blow.lands
                    add:
                      hits: {damage: blow.force + bonus}
                say: "{{ up }} on {{ this }}: {{ blow }}"
              leave:
                remove: this
            tracker:
              order: order
              turn: this == up
              done: acted
              line: [left]
              panel: [speed, dodge]
              name: name
              fresh: [speed, acted, hits]
            takes:
              - calculator: sailor
                given: {name: this, grit: grit}
        let:
          order: ranked(crew, [hand.speed or 0 for hand in crew])
          up: first(hand for hand in order if not hand.acted)
        actions:
          next_turn:
            when: up
            set:
              up.acted: true
          new_round:
            when: not up
            set: {round: round + 1}
            changes:
              - for: hand in crew
                set: {hand.acted: false}
                roll: [hand.speed]
          duck:
            throws:
              dodges: {for: hand in crew, roll: hand.dodge}
            say: "{{ len([it for it in dodges if it.clear]) }} get clear"
        play:
          title: Round {{ round }}
          buttons: [next_turn, new_round]
        sheet:
          - {name: Crew, show: [crew]}
    """,
}
CREW = [{"name": "Ada", "speed": 2}, {"name": "Bo", "speed": 5}]


class Table:
    """One calculator of it, driven as the page drives it."""

    game = "harbor"

    def __init__(self, calculator="brawl", **answers):
        self.calculator, self.state = calculator, {}
        self.document = {"format": 1, "game": self.game, "calculator": calculator, "answers": answers}
        assert not self.send()

    def ask(self, op, edits=()):
        request = {"op": op, "game": self.game, "calculator": self.calculator, "root": "", "pinned": False}
        request |= {"source": {"document": json.dumps(self.document)}, "readings": {}, "switched": {}}
        return json.loads(bridge.handle(json.dumps(request | {"state": self.state, "edits": edits})))

    def send(self, *edits):
        """Why the edits were refused, if they were."""
        reply = self.ask("view", edits)
        if "refused" not in reply:
            self.document, self.state = json.loads(reply["document"]), reply["state"]
            self.html, self.link, self.reports = reply["html"], reply["link"], reply["reports"]
        return reply.get("refused")

    @property
    def crew(self):
        return self.document["answers"]["crew"]

    @property
    def log(self):
        return [line["text"] for line in self.document.get("log", {}).get("lines", ())]


def load():
    project = load_invented(FILES)
    assert not project.messages, "\n".join(map(str, project.messages))
    bridge.load(json.dumps(project.games["harbor"].data))
