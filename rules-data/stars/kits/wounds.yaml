name: Wounds
summary: The hits that someone has taken, and the three pools that they leave. The sheet and the combat tracker share it.
keys:
  end: {help: A formula for Endurance., default: end}
  str: {help: A formula for Strength., default: str}
  dex: {help: A formula for Dexterity., default: dex}
inputs:
  $id:
    type: rows
    label: Hits taken
    more: true
    add: Add a hit
    fold: true
    title: "{{ heading }}"
    summary: "{{ taken }} taken, leaving END {{ end_left }}, STR {{ str_left }}, DEX {{ dex_left }}"
    new: {ballistic_met: ballistic_armor, energy_met: energy_armor}
    inputs:
      damage: {type: integer, help: Before armor., min: 0, max: 999, default: 0}
      kind:
        label: Kind of damage
        when: not healed and (ballistic_met is not None or ballistic_armor > 0 or energy_armor > 0)
        options: damage_kinds
        rule: defenses
      pool: {label: "After Endurance, take it on", when: past_end > 0, options: second_pools, default: fuller, rule: taking-damage}
      cover: {type: integer, label: Damage stopped by cover, min: 0, max: 999, default: 0, more: true}
      armor_met:
        type: group
        label: Armor that it met
        more: true
        each: {type: integer, min: 0, max: 999, optional: true, help: "Left blank, it is what they wear now."}
        inputs: {ballistic_met: {label: Ballistic}, energy_met: {label: Energy}}
      healed: {type: points, label: Points given back, keys: pool_order, min: 0, max: 999, more: true}
    values:
      taken: {label: Damage taken, is: "damage_taken(damage, armor_rating(kind, ballistic, energy), cover)"}
    let:
      heading:
        cases: [{when: healed, say: "{{ total(healed) }} given back"}, {say: "Hit {{ row }}: {{ damage }} damage"}]
      ballistic: {label: Ballistic armor, is: ballistic_armor if ballistic_met is None else ballistic_met}
      energy: {label: Energy armor, is: energy_armor if energy_met is None else energy_met}
      past_end: {label: Damage past Endurance, is: "max(0, taken - previous.end_left)"}
      str_first: {label: Strength takes it first, is: pool == 'str' or (pool == 'fuller' and previous.str_left >= previous.dex_left)}
    checks:
      - id: healed_when_dead
        kind: gm
        when: healed
        must: previous.str_left > 0 or previous.dex_left > 0
        else: The book has no way back from death, so these points rest on the GM's word.
        at: healed
        rule: rulings/waking
    carry:
      end_left:
        label: Endurance pool
        start: pool_size($end)
        is: pool_refilled(max(0, previous.end_left - taken), healed.end, $end)
      str_left:
        label: Strength pool
        start: pool_size($str)
        is: pool_refilled(pool_left(previous.str_left, past_end, 0 if str_first else previous.dex_left), healed.str, $str)
      dex_left:
        label: Dexterity pool
        start: pool_size($dex)
        is: pool_refilled(pool_left(previous.dex_left, past_end, previous.str_left if str_first else 0), healed.dex, $dex)
let:
  pool_order: "[attributes.end, attributes.str, attributes.dex]"
  end_left: {label: Endurance pool, abbreviation: END, is: $id.end_left, out_of: pool_size($end)}
  str_left: {label: Strength pool, abbreviation: STR, is: $id.str_left, out_of: pool_size($str)}
  dex_left: {label: Dexterity pool, abbreviation: DEX, is: $id.dex_left, out_of: pool_size($dex)}
  left: "{'end': end_left, 'str': str_left, 'dex': dex_left}"
  full: "{'end': pool_size($end), 'str': pool_size($str), 'dex': pool_size($dex)}"
  status:
    rule: unconscious-and-dead
    cases:
      - {id: dead, label: Dead, when: str_left == 0 and dex_left == 0}
      - {id: unconscious, label: Unconscious, when: str_left == 0 or dex_left == 0}
      - {id: conscious, label: Conscious, when: any(hit.str_left == 0 or hit.dex_left == 0 for hit in $id), rests_on: [waking]}
      - {id: conscious, label: Conscious}
actions:
  wound:
    label: Damage
    when: status != 'dead'
    rule: taking-damage
    new: {kind: "'ballistic'"}
    asks:
      damage: {type: integer, min: 0, max: 999}
      kind: {label: Kind of damage, options: damage_kinds, rule: defenses}
      armored: {type: toggle, label: Armor counts, when: ballistic_armor or energy_armor, default: true}
      pool: {label: "After Endurance, it comes off", options: second_pools, default: fuller, more: true}
    let:
      armor: armor_rating(kind, ballistic_armor, energy_armor) if armored else 0
      words: wound_words(damage, armor, left, pool)
    add:
      $id:
        damage: damage
        kind: kind
        ballistic_met: ballistic_armor if armored else 0
        energy_met: energy_armor if armored else 0
        pool: pool if damage_taken(damage, armor, 0) > end_left else None
    say: "{{ words }}"
  heal:
    title: Give points back
    help: >-
      The book has no rule for healing, so the GM says how many.
      {{ 'We assume that points in the empty pool wake them.' if status == 'unconscious' else '' }}
    when: left != full and status != 'dead'
    rule: gaps/healing
    asks:
      points:
        type: points
        label: Points to give back
        keys: "[pool for pool in pool_order if left[pool] < full[pool]]"
        min: 0
        max: full[key] - left[key]
        note: "{{ left[key] }} of {{ full[key] }}"
    checks: [{id: no_points, kind: incomplete, must: points, else: Enter the points to give back.}]
    let:
      is_whole: total(left) + total(points) == total(full)
      waking:
        cases:
          - {when: status == 'unconscious' and str_left + points.str > 0 and dex_left + points.dex > 0, say: ", and wakes (our assumption)", rests_on: [waking]}
          - is: "''"
      words: {say: "{{ join([join([pool.abbreviation, points[pool]], ' ') for pool in points]) }}{{ waking }}"}
    changes:
      - {when: not is_whole, add: {$id: {healed: points}}}
      # Or a character's hits would pile up from one fight to the next.
      - {when: is_whole, set: {$id: "[]"}}
    say: Gets back {{ words }}
tracker:
  fresh: [$id]
sheet:
  - {name: Damage pools, show: [end_left, str_left, dex_left, status]}
play:
  buttons: [heal, wound]
