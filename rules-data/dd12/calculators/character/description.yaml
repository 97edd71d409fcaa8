name: Description
rule: chapters/personality
help: Nothing here changes a number, so fill in as much as you like.
inputs:
  disposition: {type: choice, from: dispositions, optional: true, group: Personality, rule: choosing-a-disposition}
  second_disposition:
    type: choice
    label: Secondary disposition
    group: Personality
    from: "[other for other in dispositions if other != disposition]"
    optional: true
  peculiarities:
    type: text
    group: Personality
    rule: personality_traits/peculiarities
    help: "{{ personality_traits.peculiarities.how_many }} habits, likes or attitudes that set you apart."
    long: true
    optional: true
  ideal: {type: text, optional: true, group: Personality, rule: personality_traits/ideals}
  bond: {type: text, optional: true, group: Personality, rule: personality_traits/bonds}
  flaws: {type: text, optional: true, group: Personality, rule: personality_traits/flaws}
  gender: {type: text, label: Sex or gender, optional: true, group: Details}
  age: {type: integer, min: 0, max: 99999, optional: true, group: Details}
  height: {type: integer, unit: cm, min: 1, max: 1000, optional: true, group: Details}
  weight: {type: integer, unit: kg, min: 1, max: 9999, optional: true, group: Details, rule: height-and-weight}
  appearance: {type: text, long: true, optional: true, group: Details}
  languages: {type: text, optional: true, group: Details, rule: languages}
  history: {type: text, long: true, optional: true, group: Details}
values:
  personality_left:
    label: Personality still to describe
    show: hidden
    is: |
      (([] if disposition else ['a disposition']) + ([] if peculiarities else ['peculiarities'])
       + ([] if ideal else ['an ideal']) + ([] if bond else ['a bond']) + ([] if flaws else ['a flaw']))
checks:
  - id: personality_blank
    kind: note
    must: len(personality_left) == 0
    else: To round out your character, add {{ join(personality_left) }}.
    rule: choosing-traits
