- name: Three homeworld features
  hidden: true
  based_on: A marine turned colonist
  given: {homeworld: [desert, military, rich]}
  verdict: illegal
  problems: [homeworld]

- name: One homeworld feature
  hidden: true
  based_on: A marine turned colonist
  given: {homeworld: [desert]}
  verdict: incomplete
  problems: [homeworld]

- name: An education skill that is not on the list
  hidden: true
  based_on: A marine turned colonist
  given: {education: [comms, recon]}
  verdict: illegal
  problems: [education]

- name: Two education skills at Education 5
  hidden: true
  based_on: A scholar turned scout
  given: {education: [engineer, languages], specialty_picks.sciences.chosen: [life_sciences]}
  verdict: incomplete
  problems: [education]

- name: A pick from another career
  hidden: true
  based_on: A marine turned colonist
  given: {phases.2.picks: [gun_combat, broker]}
  verdict: illegal
  problems: [picks]

- name: Three picks
  hidden: true
  based_on: A marine turned colonist
  given: {phases.2.picks: [gun_combat, tactics, stealth]}
  verdict: illegal
  problems: [picks]

- name: One skill picked twice
  hidden: true
  based_on: A marine turned colonist
  given: {phases.2.picks: [gun_combat, gun_combat]}
  verdict: incomplete
  problems: [picks]

- name: A second specialty at rank 1
  hidden: true
  based_on: A marine turned colonist
  given: {specialty_picks.heavy_weapons.chosen: [launchers, mortars]}
  verdict: illegal
  problems: [chosen]

- name: One specialty at rank 3
  hidden: true
  based_on: A marine turned colonist
  given: {specialty_picks.gun_combat.chosen: [shotguns]}
  verdict: incomplete
  problems: [chosen]

- name: A specialty of another skill
  hidden: true
  based_on: A marine turned colonist
  given: {specialty_picks.heavy_weapons.chosen: [blades]}
  verdict: illegal
  problems: [chosen]
