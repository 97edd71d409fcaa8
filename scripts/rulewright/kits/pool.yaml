name: Pool
summary: Hit points, stress or uses, with a bar and buttons to spend and restore them.
keys:
  max: {help: "A formula for its size. If left out, the reader gives the size."}
  roll: {help: "Without 'max': dice that fill in the size."}
  default: {help: "Without 'max': the size until one is given."}
  optional: {help: "Without 'max': the size may be left blank. Only what is lost is then counted.", options: ["true"]}
  min: {help: "The least that it can fall to, or None for no limit.", default: 0}
  overflow: {help: The pool that takes what this one cannot.}
  refills:
    help: The actions that fill it, such as [rest]; or a formula for how much each gives back.
    several: true
  spend:
    help: An id for the action that spends it, such as damage. Its button then stays in view.
    default: lose_$id
  restore:
    help: An id for the action that restores it, such as heal. Its button then stays in view.
    default: regain_$id
  lost:
    help: The id of the input that stores how much is gone.
    default: ${id}_lost
  when: {help: A formula. It applies only if this is true.}
  rule: {help: The rule that explains it.}
  more: {help: Folds its size away under 'More'.}
  group: {help: A heading shared with its neighbours.}
inputs:
  $if not max:
    ${id}_max:
      type: integer
      label: $label
      was: [$id]
      min: 0
      roll: $roll
      default: $default
      optional: $optional
      when: $when
      rule: $rule
      more: $more
      group: $group
  $lost: {type: integer, label: $label lost, min: 0, default: 0, when: $when, more: true}
let:
  $if max:
    ${id}_max: {label: $label when full, when: $when, is: $max}
  $if optional:
    ${id}_gone:
      label: $label lost
      when: ${id}_max is None and $lost > 0
      rule: $rule
      is: $lost
  $id:
    label: $label
    when:
      $if optional: ${id}_max is not None
      $if not optional: $when
    rule: $rule
    $if min is None:
      is: ${id}_max - $lost
    $if min is not None:
      is: max($min, ${id}_max - $lost)
    out_of: ${id}_max
    pool: {lost: $lost, min: $min, overflow: $overflow}
actions:
  $spend:
    $if not spend:
      $if rows: {label: Lose $label}
      $if not rows: {label: Lose, title: Lose $label, beside: $id}
    $if rows: {title: "{{ this }} loses $label"}
    when: $when
    asks:
      amount: {type: integer, label: $label to lose, min: 0}
    spend: {$id: amount}
    say: ""
  $restore:
    $if not restore:
      $if rows: {label: Regain $label}
      $if not rows: {label: Regain, title: Regain $label, beside: $id}
    $if rows: {title: "{{ this }} regains $label"}
    when: $lost > 0
    asks:
      amount: {type: integer, label: $label to regain, min: 0}
    restore: {$id: amount}
    say: ""
  $each refills:
    $item:
      restore:
        $if item_value: {$id: $item_value}
        $if not item_value: {$id: $lost}
tracker:
  line:
    - $id
    - $if optional: ["${id}_gone"]
  panel:
    - $if not max: ["${id}_max"]
    - $lost
  fresh: [$lost]
sheet:
  - name: In play
    show:
      - $id
      - $if optional: ["${id}_gone"]
    actions:
      - $each refills: [$item]
play:
  buttons:
    - $if restore: [$restore]
    - $if spend: [$spend]
when_shared:
  shares: [$lost]
  given:
    $if not max:
      ${id}_max: ${id}_max
