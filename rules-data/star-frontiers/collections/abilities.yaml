name: Abilities
singular: Ability
summary: The scores that describe a character.
text: |
  The book does not describe them. Each row says what these rules use it for.
entries:
  str:
    name: Strength
    abbreviation: STR
    summary: Sets your [[rules/punch|punching score]], and half of it can count toward an [[rules/attack-roll|attack]].
  sta:
    name: Stamina
    abbreviation: STA
    summary: Paired with Strength; these rules make no other use of it.
  dex:
    name: Dexterity
    abbreviation: DEX
    summary: Half of it can count toward an [[rules/attack-roll|attack]].
  rs:
    name: Reaction Speed
    abbreviation: RS
    summary: Sets your [[rules/initiative|initiative modifier]].
  int:
    name: Intuition
    abbreviation: INT
    summary: At {{ mentalist_intuition }} or more, it lets you learn [[rules/mentalists]].
  log:
    name: Logic
    abbreviation: LOG
    summary: Paired with Intuition; these rules make no other use of it.
  per:
    name: Personality
    abbreviation: PER
    summary: Paired with Leadership; these rules make no other use of it.
  ldr:
    name: Leadership
    abbreviation: LDR
    summary: Paired with Personality; these rules make no other use of it.
