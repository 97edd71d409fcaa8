name: Character builder
aliases: [Character sheet]
summary: Make a character step by step, with a sheet that shows where every rank came from.
saves: character
steps: [attributes, background, education, career, specialties]
inputs:
  check_attribute:
    type: choice
    label: Roll skills with
    from: attributes
    default: dex
    rule: skill-checks
  notes: {type: text, long: true, optional: true}
values:
  scores:
    label: Attributes
    so_far: true
    tally:
      - is: phases.last.scores
    keys: attributes
  pools:
    label: Damage pools
    tally:
      - label: Pool
        for: attribute in attributes
        when: attribute.physical
        to: attribute
        is: pool_size(scores[attribute])
    keys: |
      [attribute for attribute in attributes if attribute.physical]
    rule: damage-pools
  ranks:
    label: Skills
    so_far: true
    tally:
      - is: phases.last.ranks
    keys: sorted([skill for skill in phases.last.ranks])
    note: "{{ join(held[key]) if key in held else '' }}"
    opens:
      - calculator: check
        label: Roll
        given:
          attribute: scores[check_attribute]
          skill: ranks[key]
      - calculator: check
        label: With specialty
        when: key in held and held[key]
        given:
          attribute: scores[check_attribute]
          skill: ranks[key]
          specialty: true
sheet:
  - name: Attributes
    show: [scores, pools]
  - name: Checks
    show: [check_attribute]
    edit: true
  - name: Skills
    show: [ranks]
  - name: Background
    show: [system, homeworld, education]
  - name: Career history
    show: [phases]
  - name: Notes
    show: [notes]
    edit: true
