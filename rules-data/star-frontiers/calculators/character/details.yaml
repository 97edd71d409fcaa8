name: Details
inputs:
  hand:
    label: Handedness
    when: not race.ambidextrous and not race.dominant_limb
    options: {right: Right-handed, left: Left-handed}
    rule: handedness
  limb: {type: text, label: Dominant limb, when: race.dominant_limb, rule: handedness, chance: {words: "['Left', 'Right']"}}
  gender: {when: not race.gender, options: {female: Female, male: Male}, other: true, rule: gender}
  notes: {type: text, long: true, optional: true}
  hit_points: {kit: pool, optional: true, spend: damage, restore: heal, rule: gaps/personal-combat}
  hit_points_max: {label: Hit points when unhurt, help: "The book has none, so ask your GM. Left blank, damage is only counted."}
  weapon_damage: {type: dice, help: It goes with you into a fight., optional: true, rule: collections/weapons}
  equipment: {kit: inventory}
  conditions: {kit: conditions, rule: gaps/personal-combat}
  counters:
    type: rows
    help: Keep count of anything, such as charges. No rule is attached.
    add: Add a counter
    title: "{{ counter or 'Counter' }}"
    summary: "{{ count }}"
    inputs:
      counter: {type: text, label: What it counts, optional: true}
      count: {type: integer, default: 0, min: -1000000, max: 1000000}
    actions:
      raise_count:
        label: Add
        title: Add to {{ this }}
        asks:
          amount: {type: integer, default: 1, min: 1, max: 1000000}
        set: {count: count + amount}
        say: "{{ this }} {{ signed(amount) }}: now {{ count + amount }}"
      lower_count:
        label: Take away
        title: Take from {{ this }}
        asks:
          amount: {type: integer, default: 1, min: 1, max: 1000000}
        set: {count: count - amount}
        say: "{{ this }} {{ signed(-amount) }}: now {{ count - amount }}"
    tracker:
      line: [count]
      panel: [counter, count]
      name: counter
  xp_earned: {type: integer, label: XP earned in play, default: 0, min: 0, max: 100000, more: true}

actions:
  heal: {help: "The book has no rules for healing, so the GM says how much.", rule: gaps/personal-combat}

let:
  at_zero: {label: State, when: hit_points == 0, say: At 0; the GM decides, rule: gaps/personal-combat}
  handedness:
    rule: handedness
    cases:
      - {when: race.ambidextrous, say: Ambidextrous}
      - {when: race.dominant_limb, say: "Dominant limb: {{ limb }}"}
      - is: hand
  shown_gender: {label: Gender, is: race.gender or gender, rule: gender}
