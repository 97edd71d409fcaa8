name: In play
help: The sheet's buttons keep these up to date. Correct them here.
inputs:
  vitality_now: {kit: pool, label: Current vitality, max: vitality, lost: vitality_lost, spend: damage, restore: heal}
  vitality_lost: {label: Vitality lost, more: false}
  conditions: {kit: conditions, rule: gaps/core-rules}
  psi_spent: {type: integer, label: Psi points spent, when: psionic, min: 0, max: 999, default: 0}
  uses_spent:
    type: points
    when: len(limited) > 0
    keys: limited
    min: 0
    max: 99
    note: of {{ gains[key] }}; back after {{ key.recharge }}
  check_ability:
    label: Ability for skill checks
    help: The book does not pair skills with abilities, so the GM names one.
    from: abilities
    default: cmb
  notes: {type: text, long: true, optional: true}
values:
  vitality_now:
    show: headline
    cases:
      - {when: vitality_lost > vitality, label: It stops at 0, is: 0, rests_on: [vitality_floor]}
      - is: vitality - vitality_lost
    note: "of {{ vitality }}{{ '' if vitality_now else '. The GM says what happens at 0.' }}"
  psi_now:
    label: Current psi points
    when: psionic
    out_of: psi_points
    is: max(0, psi_points - psi_spent)
  uses_left:
    when: len(limited) > 0
    out_of: gains[key]
    is: "{feature: max(0, gains[feature] - uses_spent[feature]) for feature in limited}"
let:
  vitality: vitality(character_class, level, scores.str, scores.wil)
  death_threshold:
    label: Death Threshold
    is: death_threshold(scores.str, scores.wil)
  scores:
    label: Ability scores
    is: levels.scores
    opens:
      - calculator: check
        label: Odds
        given:
          ability: scores[key]
          skill: 0
          compare: can_overturn
          has_assured: can_assure
          has_overturn: can_overturn
  bonuses:
    label: Skill bonuses
    signed: true
    keys: sorted([skill for skill in levels.bonuses])
    tally:
      - is: levels.bonuses
    note: "{{ expertise_note[key] }}"
    opens:
      - calculator: check
        label: Odds
        given:
          ability: scores[check_ability]
          skill: bonuses[key]
          expertise: expertise_in[key]
          purpose: purpose_of[key]
          compare: can_spend
          has_assured: can_assure
          has_overturn: can_overturn
  limited: "[feature for feature in gains if feature.recharge]"
  can_assure: features.assured_outcome in limited and uses_left[features.assured_outcome] > 0
  can_overturn: features.overturn_the_odds in limited and uses_left[features.overturn_the_odds] > 0
  can_spend: can_assure or can_overturn
  expertise_kind: "'infallible' if features.infallible_expertise in gains else 'expertise'"
  expertise_in: "{skill: expertise_kind if skill in expertise.chosen else 'none' for skill in bonuses}"
  purpose_of: "{skill: 'attack' if skill.attacks else 'check' for skill in bonuses}"
  expertise_note: |
    {skill: '' if skill not in expertise.chosen
            else 'Expertise, but not on attacks' if not is_ability_check(purpose_of[skill])
            else 'Expertise' for skill in bonuses}
  unhealed: "'; vitality is unchanged' if vitality_lost else ''"
checks:
  - id: psi_overspent
    kind: note
    when: psionic
    must: psi_spent <= psi_points
    else: You have spent more than your {{ psi_points }} psi points.
    at: psi_spent
    rule: psi-points
  - id: uses_overspent
    kind: note
    for: feature in limited
    must: uses_spent[feature] <= gains[feature]
    else: You have spent more uses of {{ feature }} than the {{ gains[feature] }} that you have.
    at: uses_spent
actions:
  damage:
    asks:
      amount: {type: integer, label: Damage taken, min: 1, max: 999}
    let:
      after:
        cases:
          - {when: amount > vitality_now, is: 0, rests_on: [vitality_floor]}
          - is: vitality_now - amount
      at_zero:
        cases:
          - when: amount > vitality_now
            say: ", with {{ amount - vitality_now }} damage left over; the GM says what follows"
          - {when: after == 0, say: "; the GM says what follows"}
          - is: "''"
    say: "{{ amount }} damage: vitality {{ after }} of {{ vitality }}{{ at_zero }}"
  heal:
    help: The book has no rules for healing, so the GM says how much.
    rule: gaps/core-rules
    asks:
      amount: {type: integer, label: Vitality regained, min: 1, max: 999}
    let:
      healed: min(amount, vitality - vitality_now)
    say: "Healed {{ healed }}: vitality {{ vitality_now + healed }} of {{ vitality }}"
  spend_psi:
    label: Spend
    title: Manifest a power
    beside: psi_now
    when: psionic and psi_now > 0
    asks:
      amount: {type: integer, label: Psi points, min: 1, max: 999}
    checks:
      - must: amount <= psionic_limit
        else: Your psionic limit is {{ psionic_limit }} on one power.
        at: amount
        rule: psionic-limit
      - must: amount <= psi_now
        else: You have only {{ psi_now }} left.
        at: amount
        rule: psi-points
    set: {psi_spent: psi_spent + amount}
    say: "Spent {{ amount }} on a power: psi points {{ psi_now - amount }} of {{ psi_points }}"
  spend_use:
    label: Spend
    beside: uses_left
    when: uses_left[key] > 0
    set:
      uses_spent[key]: uses_spent[key] + 1
    say: "Used {{ key }}: {{ uses_left[key] - 1 }} of {{ gains[key] }} left"
  rest:
    help: The book never says that a rest restores vitality.
    rule: gaps/rests
    let:
      recharged: "[feature for feature in uses_spent if not feature.needs_full_rest]"
      psi_back: min(psi_points - psi_now, psi_restored or 0) if psionic else 0
      psi_words: "[join([psi_back, 'psi point' if psi_back == 1 else 'psi points'], ' ')] if psi_back else []"
    changes:
      - for: feature in recharged
        set:
          uses_spent[feature]: 0
      - when: psi_back > 0
        set: {psi_spent: psi_points - psi_now - psi_back}
    say: Rest gives back {{ join(recharged + psi_words, ' and ') or 'nothing' }}{{ unhealed }}
  full_rest:
    help: The book never says that a rest restores vitality.
    rule: gaps/rests
    set: {uses_spent: None, psi_spent: None}
    say: Full rest gives back all {{ 'psi points' if psionic else 'uses' }}{{ unhealed }}
