- name: Brann is hurt and patched up
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  actions:
    - {do: damage, given: {amount: 7}, says: "7 damage: vitality 16 of 23"}
    - {do: heal, given: {amount: 3}, says: "Healed 3: vitality 19 of 23"}
  expect: {vitality_now: 19}

- name: Healing stops at the maximum
  hidden: true
  based_on: Brann is hurt and patched up
  actions:
    - {do: heal, given: {amount: 10}, says: "Healed 4: vitality 23 of 23"}
  expect: {vitality_now: 23}

- name: A rest gives back Action Surge, but not Indomitable or vitality
  hidden: true
  given: {character_class: delta, level: 9, vitality_lost: 5}
  actions:
    - {do: spend_use, key: action_surge, says: "Used Action Surge: 1 of 2 left"}
    - {do: spend_use, key: action_surge}
    - {do: spend_use, key: indomitable, says: "Used Indomitable: 0 of 1 left"}
    - {do: rest, says: Rest gives back Action Surge; vitality is unchanged}
  expect: {uses_left.action_surge: 2, uses_left.indomitable: 0, vitality_now: 18}

- name: A full rest gives back every use, but no vitality
  hidden: true
  based_on: A rest gives back Action Surge, but not Indomitable or vitality
  actions:
    - {do: spend_use, key: action_surge}
    - {do: full_rest}
  expect: {uses_left.action_surge: 2, uses_left.indomitable: 1, vitality_now: 18}

- name: A rest gives back both of a Sigma's features
  hidden: true
  given: {character_class: sigma, level: 3, uses_spent: {assured_outcome: 1, overturn_the_odds: 1}}
  actions:
    - {do: rest, says: Rest gives back Assured Outcome and Overturn the Odds}
  expect: {uses_left.assured_outcome: 1, uses_left.overturn_the_odds: 1}

- name: Before level 11, a rest gives back no psi points
  hidden: true
  given: {character_class: psi, level: 10, base: {int: 2}}
  actions:
    - {do: spend_psi, given: {amount: 3}, says: "Spent 3 on a power: psi points 14 of 17"}
    - {do: rest, says: Rest gives back nothing}
  expect: {psi_now: 14}

- name: From level 11, a rest gives back 1 psi point
  hidden: true
  given: {character_class: psi, level: 11, psi_spent: 3}
  actions:
    - {do: rest, says: Rest gives back 1 psi point}
  expect: {psi_now: 14}

- name: From level 17, a rest gives back 2 psi points, up to the maximum
  hidden: true
  given: {character_class: psi, level: 17, psi_spent: 3}
  actions:
    - {do: rest, says: Rest gives back 2 psi points}
    - {do: rest, says: Rest gives back 1 psi point}
  expect: {psi_now: 22}

- name: A full rest gives back all psi points
  hidden: true
  given: {character_class: psi, level: 1, psi_spent: 5}
  actions:
    - {do: full_rest, says: Full rest gives back all psi points}
  expect: {psi_now: 6}

- name: Brann rolls a skill and an ability
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  actions:
    - do: roll_skill
      key: kinetic_weapons
      faces: {attempt.dice: 1 9}
      says: "Kinetic Weapons (CMB) 17: rolled 1 and 9, bonus +7"
    - do: roll_ability
      key: str
      faces: {attempt.dice: 2 3}
      says: "Strength 8: rolled 2 and 3, bonus +3"
  expect: {vitality_now: 23}

- name: Expertise lifts a low roll of its own skills, unless a die shows a 1
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  actions:
    - do: roll_skill
      key: piloting
      faces: {attempt.dice: 2 3}
      says: "Piloting (TEC) 21: rolled 2 and 3, counted as 9, bonus +12"
    - do: roll_skill
      key: charisma
      faces: {attempt.dice: 2 3}
      says: "Charisma (TEC) 12: rolled 2 and 3, bonus +7"
    - do: roll_skill
      key: piloting
      faces: {attempt.dice: 1 3}
      says: "Piloting (TEC) 16: rolled 1 and 3, bonus +12; Overturn the Odds would make it 24"
  expect: {uses_left.overturn_the_odds: 3}

- name: A roll spends Assured Outcome, and Overturn the Odds only on a 1
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  actions:
    - do: special_check
      given: {skill: charisma, target: 25, assured: true, overturn: true}
      faces: {attempt.dice: 5}
      says: "Charisma (TEC) 24 against 25, Failure: rolled 5, counted as 17, bonus +7"
    - do: special_check
      given: {advantage: disadvantage, modifier: -2, overturn: true}
      faces: {attempt.dice: 1 4 12}
      says: "No skill (TEC) 17: rolled 1 and 4, counted as 13, bonus +4"
  expect: {uses_left.assured_outcome: 2, uses_left.overturn_the_odds: 2}

- name: A native place is rolled
  hidden: true
  actions:
    - {do: roll_native_place, faces: {origin.die: 4}, says: "Native place: Trade Hub, on a 4"}
  expect: {native_place: trade_hub}

- name: Vitality stops at 0, and healing starts from there
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  actions:
    - do: damage
      given: {amount: 40}
      says: "40 damage: vitality 0 of 23, with 17 damage left over; the GM says what follows"
    - {do: heal, given: {amount: 3}, says: "Healed 3: vitality 3 of 23"}
  expect: {vitality_now: 3}

- name: More lost or spent than there is leaves 0
  hidden: true
  given: {character_class: psi, level: 1, vitality_lost: 40, psi_spent: 40}
  expect: {vitality_now: 0, psi_now: 0}
  problems: [psi_overspent]

- name: A Sigma's features do not work on an attack or a save
  hidden: true
  text: Combativity is 0 and the skill gives 1, so the dice count as they fall, and no use is offered or spent.
  given:
    character_class: sigma
    level: 3
    class_skills: [kinetic_weapons, stealth]
    expertise.1.picks: [kinetic_weapons, stealth]
  actions:
    - do: roll_skill
      key: kinetic_weapons
      faces: {attempt.dice: 2 2}
      says: "Kinetic Weapons (CMB) 5: rolled 2 and 2, bonus +1; an attack, so no Expertise"
    - do: special_check
      given: {skill: stealth, purpose: save, overturn: true}
      faces: {attempt.dice: 1 2}
      says: "Stealth (CMB) 4: rolled 1 and 2, bonus +1"
    - do: special_check
      given: {skill: kinetic_weapons, purpose: check}
      faces: {attempt.dice: 2 2}
      says: "Kinetic Weapons (CMB) 7: rolled 2 and 2, counted as 6, bonus +1"
  expect: {uses_left.overturn_the_odds: 1}

- name: Throwing is an ability check, so Expertise lifts it
  hidden: true
  text: The book speaks of an ability check to throw an explosive, and does not list Throwing among the weapon skills.
  given:
    character_class: sigma
    class_skills: [throwing, stealth]
    expertise.1.picks: [throwing, stealth]
    attack_skill: throwing
  actions:
    - {do: roll_skill, key: throwing, faces: {attempt.dice: 2 2}, says: "Throwing (CMB) 7: rolled 2 and 2, counted as 6, bonus +1"}
  expect: {attack_floor: 6}
