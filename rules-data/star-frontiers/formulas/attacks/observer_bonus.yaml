name: Observer's bonus
summary: What a Forward Observer adds to a gunner's attack on a given turn.
rule: skills/forward_observer
params: {level: Forward Observer level, turn: Turn of fire}
sum:
  - label: Forward Observer
    is: observer_per_level * level
  - label: Turns after the first
    is: observer_per_turn * (turn - 1)
    when: turn > 1
    rests_on: [observer_turns]
