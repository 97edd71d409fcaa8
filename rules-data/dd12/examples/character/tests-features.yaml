- name: Chosen Weapons without the skill
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    chosen_weapon: energy_weapons
  verdict: illegal
  problems: [chosen_weapon_held]

- name: Chosen Weapons from level 1
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    level: 1
  readings: {chosen_weapons_level: first}
  expect: {weapon_damage: 1}
  verdict: gm

- name: Expertise twice in one skill
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    expertise.7.picks: [computer, stealth]
  verdict: illegal
  problems: [expertise_repeated]

- name: Heavy armor
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    carried: 36
    defense_modifier: 2
    initiative_modifier: -1
  expect: {defense: 20, initiative: 4}
  verdict: gm
  problems: [overloaded, modifiers_from_gm]

- name: Too many psi points spent
  hidden: true
  based_on: A Psi with rolled scores
  given:
    psi_spent: 15
  verdict: gm
  problems: [psi_overspent]

- name: Too many uses spent
  hidden: true
  based_on: Brann Okoro, level 4 Delta
  given:
    uses_spent: {action_surge: 2}
  verdict: gm
  problems: [uses_overspent]

- name: Expertise in a skill learned later
  hidden: true
  based_on: Ines Varga, level 20 Sigma
  given:
    expertise.7.picks: [medicine, stealth]
    expertise.13.picks: [alertness, trading]
  verdict: illegal
  problems: [picks]

- name: Too many disciplines and powers
  hidden: true
  based_on: A Psi with rolled scores
  given:
    disciplines: [other:Telepathy, other:Telekinesis]
    powers: [other:Read thoughts, other:Lift]
  verdict: illegal
  problems: [disciplines, powers]

- name: No personality yet
  hidden: true
  based_on: A Psi with rolled scores
  given:
    ideal: Knowledge belongs to all.
  verdict: gm
  problems: [personality_blank]
