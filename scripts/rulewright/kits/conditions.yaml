name: Conditions
summary: States such as prone, with their effects. In a fight they can last some rounds, and end by themselves.
keys:
  from:
    help: The collection that conditions come from. Others can always be typed in.
    names: {$id: collections.$id}
inputs:
  $id:
    type: rows
    label: $label
    more: true
    add: Add a condition
    fold: true
    title: "{{ condition }}"
    summary: "{{ lasting }}"
    inputs:
      $if from:
        condition: {from: $from, other: true}
      $if not from:
        condition: {type: text}
      rounds: {type: integer, label: Rounds left, help: "With this one. Left blank, it lasts until it is ended.", min: 1, optional: true}
    let:
      lasting:
        cases:
          - {when: rounds, say: "{{ plural(rounds, 'round') }} left"}
          - say: ""
      words:
        cases:
          - {when: rounds, say: "{{ condition }} ({{ plural(rounds, 'round') }})"}
          - say: "{{ condition }}"
      ending:
        $if rows: {say: "{{ condition }} ends for {{ ${id}_bearer }}"}
        $if not rows: {say: "{{ condition }} ends"}
    actions:
      end:
        label: End it
        remove: this
        say: "{{ ending }}"
    tracker:
      line: [lasting]
      panel: [rounds]
let:
  ${id}_held:
    label: $label
    so_far: true
    tally:
      - {for: held in $id, is: held.condition}
  ${id}_words:
    label: $label
    is: join([held.words for held in $id])
  $if rows:
    ${id}_bearer: this
$if from:
  effects: ["${id}_held"]
$if rows:
  actions:
    add_$id:
      label: Condition
      title: A condition for {{ this }}
      asks:
        $if from:
          condition: {from: $from, other: true}
        $if not from:
          condition: {type: text}
        rounds: {label: Rounds that it lasts, from: "[1, 2, 3, 5, 10]", optional: true}
        other_rounds: {type: integer, label: Another number of rounds, min: 1, optional: true, more: true}
      let:
        length: other_rounds or rounds
        words:
          cases:
            - {when: length, say: "{{ this }}: {{ condition }} for {{ plural(length, 'round') }}"}
            - say: "{{ this }}: {{ condition }}, until it is ended"
      applied_by: rounds
      add:
        $id: {condition: condition, rounds: length}
      say: "{{ words }}"
    end_$id:
      label: End one
      title: End a condition of {{ this }}
      when: $id
      asks:
        held: {label: Condition, from: $id}
      applied_by: held
      remove: held
      say: "{{ held.ending }}"
$if within is turns:
  outer:
    actions:
      next_round:
        changes:
          - for: held in [held for bearer in $rows for held in bearer.$id if held.rounds and held.rounds > 1]
            set: {held.rounds: held.rounds - 1}
          - for: held in [held for bearer in $rows for held in bearer.$id if held.rounds == 1]
            remove: held
            say: "{{ held.ending }}"
tracker:
  line: ["${id}_words"]
  public: ["${id}_words"]
  panel: [$id]
  fresh: [$id]
sheet:
  - name: $label
    show: [$id]
when_shared:
  shares: [$id]
