name: Turns
summary: A fight, with its rounds, its order of play, whose turn it is, conditions, private notes and End fight.
keys:
  order:
    help: >-
      once: initiative is rolled once. each_round: it is rolled every round. typed: the GM enters it.
      sides: one side acts, then the next. If left out, it is once with 'initiative', and typed without.
    default:
      $if initiative: once
      $if not initiative: typed
    options: [once, each_round, typed, sides]
  initiative: {help: "The dice that a fighter rolls, such as 1d6 + speed.", several: true}
  rolled: {help: The id of the input that stores a fighter's initiative., default: initiative}
  rank:
    help: A formula for a fighter's place, highest first. Its initiative, if left out.
    default: $rolled or 0
  out: {help: "A formula that is true of a fighter who takes no more turns. If left out, the GM ticks a box.", default: down}
  sides:
    help: A formula giving the sides. Characters join the first, and others the last.
    default: "['Players', 'Opponents']"
  noun: {help: "What a fighter with no name is called, before its number.", default: Fighter}
  rule: {help: The rule for the order of play.}
inputs:
  $id:
    type: rows
    label: $label
    add: Add to the fight
    fold: true
    title: "{{ who }}"
    summary: "{{ side }}"
    inputs:
      name: {type: text, optional: true}
      side:
        from: $sides
        other: true
        settles: ($sides)[-1]
        $if order is not sides: {more: true}
      $if order is not sides:
        $rolled: {type: integer, optional: true, roll: $initiative, rule: $rule, more: true}
      $if not out:
        down: {type: toggle, label: Out of the fight, rule: $rule, more: true}
      acted: {type: toggle, label: Has acted, more: true}
      delaying: {type: toggle, label: Is delaying, more: true}
      hidden: {type: toggle, label: Hidden from players, more: true}
      conditions: {kit: conditions}
      notes: {type: text, label: Private notes, long: true, optional: true, private: true, more: true}
    let:
      who:
        label: Name
        cases:
          - {when: name, is: name}
          - say: $noun {{ row }}
      # A fighter whose figures are not all in yet must not hold up the others.
      is_out:
        label: Out of the fight
        so_far: true
        sum:
          - {when: $out, is: 1}
      $if order is not sides:
        turn_rank: {label: Initiative, so_far: true, sum: [{is: $rank}]}
        shown_rank: {label: Initiative, abbreviation: Init, when: $rolled is not None and not is_out, is: turn_rank}
    actions:
      $each actions naming up:
        $item:
          title: "{{ up }}: $item_label on {{ this }}"
          when: up and this != up
          $if item_when:
            when!: up and this != up and ($item_when)
      delay:
        when: this == up and coming
        set: {delaying: true, turn: coming}
        say: "{{ this }} delays. {{ coming }}'s turn"
      act_now:
        when: up and this != up and this in waiting
        set: {delaying: false, turn: this}
        say: "{{ this }} acts now"
    tracker:
      order: acting
      turn: this == up
      done: acted and not is_out
      out: is_out
      hidden: hidden
      side: side
      name: name
      ends_turn: [next_turn, next_round]
      line:
        - $if order is not sides: [shown_rank]
        - side
        - delaying
        - hidden
      panel:
        - $if not out: [down]
        - notes
        - hidden
        - $if order is not sides: [$rolled]
        - acted
      fresh:
        - $if not out: [down]
        - $if order is once or each_round: [$rolled]
        - acted
        - delaying
  round: {type: integer, label: Round number, min: 1, default: 1, more: true}
  turn:
    label: Whose turn it is
    from: $id
    optional: true
    more: true
    $if order is typed or sides:
      settles: first(waiting)
    $if order is once or each_round:
      settles: first(waiting) if not unrolled or any([fighter.acted for fighter in $id]) else None
  $if order is typed or sides:
    begun: {type: toggle, label: The fight has begun, more: true}
  $if order is sides:
    first_side: {label: Side that acts first, from: all_sides, optional: true, rule: $rule, more: true}
  ended: {type: toggle, label: The fight has ended, more: true}
  notes: {type: text, label: Private notes, long: true, optional: true, private: true}
let:
  active: "[fighter for fighter in $id if not fighter.is_out]"
  $if order is sides:
    all_sides: unique(($sides) + [fighter.side for fighter in $id])
    acting: "[fighter for team in unique([first_side or all_sides[0]] + all_sides) for fighter in active if fighter.side == team]"
  $if order is not sides:
    acting: ranked(active, [fighter.turn_rank for fighter in active])
  $if order is once or each_round:
    unrolled: "[fighter.who for fighter in active if fighter.$rolled is None]"
    due: "[fighter for fighter in acting if fighter.$rolled is not None and not fighter.acted]"
    under_way: not ended and not unrolled
  $if order is typed or sides:
    due: "[fighter for fighter in acting if begun and not fighter.acted]"
    under_way: not ended and begun
  waiting: "[fighter for fighter in due if not fighter.delaying] + [fighter for fighter in due if fighter.delaying]"
  up: None if ended else turn or first(waiting)
  coming: first([fighter for fighter in waiting if fighter != up])
  now:
    cases:
      - {when: ended, say: "Ended in round {{ round }}"}
      - {when: len($id) < 2, say: Add who is in the fight}
      - {when: up, say: "Round {{ round }} · {{ up }}'s turn"}
      - say: Round {{ round }}
$if order is not sides:
  checks:
    - id: tied
      kind: note
      when: under_way
      must: len(unique([fighter.turn_rank for fighter in acting])) == len(acting)
      else: Some initiatives are tied. They are listed in the order entered; the GM decides who goes first.
      rule: $rule
actions:
  $if order is once or each_round:
    roll_initiative:
      when: unrolled and not ended
      rule: $rule
      changes:
        - for: fighter in active
          when: fighter.$rolled is None
          roll: [fighter.$rolled]
      say: Initiative is rolled for {{ 'everyone' if len(unrolled) == len(active) else join(unrolled) }}
  $if order is typed or sides:
    begin:
      label: Begin
      title: Begin the fight
      when: active and not begun and not ended
      rule: $rule
      set: {begun: true}
      say: Round {{ round }} begins
      $if order is sides:
        asks:
          team: {label: Side that acts first, from: all_sides, settles: "first_side or all_sides[0]"}
        changes:
          - set: {first_side: team}
      $if order is typed:
        asks:
          figures:
            type: points
            label: Initiative, highest first
            keys: "[fighter.who for fighter in active]"
            default: first([fighter.$rolled or 0 for fighter in active if fighter.who == key])
        changes:
          - for: fighter in active
            set: {fighter.$rolled: "figures[fighter.who]"}
  next_turn:
    when: under_way and up and coming
    set: {up.acted: true, up.delaying: false, turn: coming}
    say: "{{ coming }}'s turn"
  end_round:
    label: End the round early
    when: under_way and coming
    set: {turn: None}
    changes:
      - for: fighter in waiting
        set: {fighter.acted: true}
    say: Round {{ round }} ends early
  next_round:
    when: under_way and active and not coming
    rule: $rule
    set: {round: round + 1, turn: None}
    changes:
      - for: fighter in $id
        set:
          fighter.acted: false
          fighter.delaying: false
          $if order is each_round: {fighter.$rolled: None}
      - $if order is each_round:
          - for: fighter in active
            roll: [fighter.$rolled]
    say:
      $if order is each_round: Round {{ round + 1 }} begins, with new initiative
      $if order is not each_round: Round {{ round + 1 }} begins
  end_fight:
    when: $id and not ended
    set: {ended: true}
    say: The fight ends in round {{ round }}
play:
  title: "{{ now }}"
  when: true
  round: round
  ended: ended
  buttons:
    - next_round
    - next_turn
    - $if order is once or each_round: [roll_initiative]
    - $if order is typed or sides: [begin]
sheet:
  - name: $label
    show: [$id]
    actions: [end_round, end_fight]
  - name: Notes
    show: [notes]
    edit: true
    when: $id or notes
    only: play
    screen_only: true
when_taken:
  given:
    name: this
    side: ($sides)[0]
