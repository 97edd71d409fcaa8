- name: A shot at Defense 16
  text: With Combativity 2 and a skill of +1, the dice must show 13 or more.
  given: {ability: 2, skill: 1, target: 16}
  expect: {bonus: 3, needed: 13, success: 13/24}
- name: Expertise on an easy task
  text: Only a 1 beside a 1, 2, 3 or 4 still fails.
  given: {ability: 2, skill: 2, target: 10, expertise: expertise}
  expect: {success: 137/144}
  rolled:
    - {roll: attempt, faces: {dice: [2, 2]}, outcomes: [success]}
    - {roll: attempt, faces: {dice: [1, 4]}, outcomes: []}
- name: Assured Outcome on a hard task
  text: One die counts as 12, so the other needs an 8 or more.
  given: {ability: 3, skill: 2, target: 25, assured_outcome: true}
  expect: {success: 5/12}
- name: Both features at once
  text: A 1 now becomes a 9, which is also enough.
  based_on: Assured Outcome on a hard task
  given: {overturn_the_odds: true}
  expect: {success: 1/2}
- name: Two twelves with advantage
  hidden: true
  given: {ability: 0, skill: 0, target: 24, advantage: advantage}
  expect: {success: 17/864}
- name: Two twelves with disadvantage
  hidden: true
  given: {ability: 0, skill: 0, target: 24, advantage: disadvantage}
  expect: {success: 1/1728}
- name: Assured Outcome without the skill
  hidden: true
  given: {skill: 0, assured_outcome: true}
  verdict: illegal
  problems: [features_need_skill]
- name: Figures from another game
  hidden: true
  given: {ability: 12, skill: 9}
  problems: [unusual_score, unusual_bonus]
- name: A feature with no use in hand cannot be spent
  hidden: true
  given: {ability: 0, skill: 0, target: 24, overturn_the_odds: true, has_overturn: false, compare: true}
  expect: {changed: false, success: 1/144}

- name: Expertise does not help an attack
  hidden: true
  text: A roll of 6 is needed, and 10 of the 144 ways come to less.
  given: {ability: 2, skill: 1, target: 9, expertise: expertise, purpose: attack}
  expect: {success: 67/72}

- name: Expertise helps an attack if the GM counts it as a check
  hidden: true
  text: Only the 7 low rolls with a 1 still fail.
  based_on: Expertise does not help an attack
  readings: {attacks_as_checks: checks}
  expect: {success: 137/144}
