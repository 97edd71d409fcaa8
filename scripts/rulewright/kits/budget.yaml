name: Budget
summary: Points to share out among some keys, such as ability scores.
keys:
  keys: {help: "A formula giving the keys, such as a collection.", required: true}
  points: {help: A formula for how many points there are to spend., required: true}
  min: {help: The lowest score., default: 0}
  max: {help: The highest score.}
  cost:
    help: What a 'score' costs in all, such as prices[score].cost. It may use 'key'. The score itself, if left out.
    default: score
    names: {score: "$id[key]"}
  unspent:
    help: The verdict while points are left over.
    default: incomplete
    options: [incomplete, note, illegal]
  when: {help: A formula. It applies only if this is true.}
  rule: {help: The rule that explains it.}
inputs:
  $id:
    type: points
    keys: $keys
    min: $min
    max: $max
    default: $min
    when: $when
    rule: $rule
values:
  ${id}_left:
    label: Points left
    show: headline
    when: $when
    rule: $rule
    sum:
      - {label: Points to spend, is: $points}
      - for: key in ($keys)
        label: "{{ key }} {{ $id[key] }}"
        is: -($cost)
let:
  ${id}_list:
    label: $label
    when: $when
    is: "{key: $id[key] for key in ($keys)}"
checks:
  - id: ${id}_overspent
    when: $when
    must: ${id}_left >= 0
    else: You have spent {{ plural(-${id}_left, 'point') }} too many.
    at: $id
    rule: $rule
  - id: ${id}_unspent
    kind: $unspent
    when: $when
    must: ${id}_left <= 0
    else: You have {{ plural(${id}_left, 'point') }} left to spend.
    at: $id
    rule: $rule
sheet:
  - name: $label
    show: ["${id}_list"]
