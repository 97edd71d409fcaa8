name: Attributes and skills
summary: What a character is made of, and how to roll a check.
rules:
  - id: attribute-scores
    name: Attribute scores
    summary: Every character has {{ len(attributes) }} attributes, and the human average in each is {{ average_attribute }}.
    numbers:
      average_attribute: 3
    text: |
      ![[collections/attributes]]

  - id: skill-ranks
    name: Skill ranks
    aliases: [Skill levels]
    summary: Every skill starts at rank 0, and rises with education and practice.
    text: |
      There are {{ len(skills) }} [[collections/skills|skills]]. A new character gets ranks from a
      [[home-system|home system]], a [[homeworld|homeworld]], an [[education-skills|education]] and a
      [[career-skills|career]].

  - id: skill-checks
    name: Making a check
    aliases: [Skill mechanics, Skill test]
    summary: |
      Add an attribute, a skill and a [[rulings/fudge_roll|Fudge roll]] ({{ fudge_dice }}dF), and try to reach the
      target number.
    text: |
      No skill is tied to one attribute. Some pairs come up more often than others, but always use the pair that
      best fits the action:

      | Action | Roll |
      |---|---|
      | Putting complex equipment that you know back together | [[dex]] + [[mechanic]] |
      | The same, with equipment that is new to you | [[int]] + [[mechanic]] |
      | Bluffing your way into a research lab to steal files | [[edu]] + [[persuade]] |
      | Talking a club's bouncer into letting you in | [[soc]] + [[persuade]] |

      ![[calculators/check]]

      ![[tables/fudge_odds]]

  - id: unskilled
    name: Unskilled actions
    minor: true
    summary: Anyone may try anything, at {{ signed(unskilled_penalty) }} if they lack the skill.
    numbers:
      unskilled_penalty: {label: Unskilled, is: -1}

  - id: gaining-specialties
    name: Gaining specialties
    minor: true
    summary: Some skills give a specialty at every odd rank, worth {{ signed(specialty_bonus) }} on checks in its area.
    numbers:
      specialty_bonus: {label: Specialty, is: 1}
    text: |
      You choose one at rank 1, another at rank 3, another at rank 5, and so on.
      {{ len([skill for skill in skills if skill.has_specialties]) }} skills have
      [[collections/specialties|specialties]].

  - id: similar-skills
    name: Similar skills
    summary: A few skills overlap, and differ in how deep or how formal they are.

  - id: engineer-or-mechanic
    name: Engineer or Mechanic?
    minor: true
    summary: |
      [[engineer]] repairs spaceship equipment and builds new gear from parts; [[mechanic]] covers nearly any
      machine, but only repairs it.

  - id: diplomacy-persuade-or-broker
    name: Diplomacy, Persuade or Broker?
    minor: true
    summary: |
      [[diplomacy]] is for formal dealings, as with officials and leaders, and [[broker]] is for trade;
      [[persuade]] is general, and can stand in for either at a penalty.

  - id: comms-or-computers
    name: Comms or Computers?
    minor: true
    summary: |
      [[comms]] gets you through to a system; [[computers]] makes it obey.
