name: Attributes
singular: Attribute
summary: The scores that describe a character's body and mind.
text: |
  An average human has {{ average_attribute }} in each. Any of them can go with any skill in a
  [[skill-checks|check]].
fields:
  physical: {type: toggle, label: Has a damage pool}
entries:
  str:
    name: Strength
    abbreviation: STR
    summary: A physical attribute, rolled for initiative in melee.
    physical: true
  dex:
    name: Dexterity
    abbreviation: DEX
    summary: A physical attribute, rolled for initiative in a gunfight.
    physical: true
  end:
    name: Endurance
    abbreviation: END
    summary: A physical attribute, whose pool takes damage first.
    physical: true
  int:
    name: Intelligence
    abbreviation: INT
    summary: Rolled for initiative when hacking.
  soc:
    name: Social
    abbreviation: SOC
    summary: Rolled for initiative in a debate or negotiation.
  edu:
    name: Education
    abbreviation: EDU
    summary: At {{ well_educated }} or more, it gives a new character more [[education-skills|education skills]].
