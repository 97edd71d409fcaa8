name: Abilities
singular: Ability
summary: Every character and creature has a score in each of these abilities.
text: |
  See [[rules/ability-scores]] for what a score means and how to get yours.
entries:
  cmb:
    name: Combativity
    abbreviation: CMB
    summary: How well you fight, in both body and tactics.
  str:
    name: Strength
    abbreviation: STR
    aliases: [ROB]
    summary: Muscle, build, athletic power and the stamina to bear physical strain.
  dex:
    name: Dexterity
    abbreviation: DEX
    summary: Agility, speed, coordination, balance and reflexes.
  per:
    name: Perception
    abbreviation: PER
    summary: Keen senses, an eye for detail and awareness of what is around you.
  int:
    name: Intelligence
    abbreviation: INT
    summary: Wit and invention, and how well you reason, learn and remember.
  wil:
    name: Will
    abbreviation: WIL
    aliases: [VOL]
    summary: Force of personality, confidence, self-control, resolve and social skill.
  tec:
    name: Tech
    abbreviation: TEC
    summary: Your feel for technology, and your training in using and understanding machines.
