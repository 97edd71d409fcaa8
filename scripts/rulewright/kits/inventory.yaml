name: Inventory
summary: Things that are carried, with counts, a limit, and the effects of what is worn.
keys:
  from:
    help: The collection that things come from. Others can always be typed in.
    names: {$id: collections.$id}
  size: {help: "A formula for the slots or weight of one 'item'. The reader can change it.", default: 1}
  limit: {help: A formula for how much can be carried.}
  unit: {help: "The unit of a size, such as kg."}
  over:
    help: The verdict when too much is carried.
    default: illegal
    options: [illegal, gm, note]
  starts: {help: "A formula for the things that it holds until the reader changes it: entries, drawn rows or texts."}
  rule: {help: The rule that explains it.}
inputs:
  $id:
    type: rows
    label: $label
    rule: $rule
    add: Add a thing
    fold: true
    title: "{{ item }}"
    summary: "{{ details }}"
    $if starts:
      default: "[{'item': thing} for thing in ($starts) if thing]"
    inputs:
      item:
        label: Thing
        $if from: {from: $from, other: true}
        $if not from: {type: text}
      count: {type: integer, label: How many, min: 0, default: 1}
      $if size or limit:
        size:
          type: number
          label:
            $if unit: Weight of one
            $if not unit: Slots for one
          unit: $unit
          min: 0
          default: usual_size
      $if from:
        worn: {type: toggle, label: Worn or in hand}
    let:
      $if size or limit:
        listed_size: $size
        usual_size:
          $if unit: {is: listed_size or 0}
          $if not unit: {is: 1 if listed_size is None else listed_size}
        load:
          label:
            $if unit: Weight
            $if not unit: Slots
          when: size
          unit: $unit
          is: count * size
      details:
        label: Details
        is: join([words for words in detail_list if words], ' · ')
      detail_list:
        $if from: {is: "[times, 'Worn or in hand' if worn else '']"}
        $if not from: {is: "[times]"}
      times: {when: count != 1, say: "× {{ count }}"}
    actions:
      use_one:
        when: count > 0
        set: {count: count - 1}
        say: "{{ item }}: one used, {{ count - 1 }} left"
      add_one:
        set: {count: count + 1}
        say: "{{ item }}: one more, {{ count + 1 }} in all"
      $if from:
        wear:
          label: "{{ 'Put away' if worn else 'Wear or hold' }}"
          set: {worn: not worn}
          say: "{{ item }}: {{ 'put away' if worn else 'worn or in hand' }}"
    tracker:
      line:
        - details
        - $if size or limit: [load]
      panel:
        - count
        - $if size or limit: [size]
let:
  $if size or limit:
    ${id}_load:
      label: Carried
      unit: $unit
      rule: $rule
      out_of: $limit
      so_far: true
      sum:
        - {for: thing in $id, when: thing.load, label: "{{ thing }}", is: thing.load}
  $if from:
    ${id}_worn:
      label: Worn or in hand
      so_far: true
      tally:
        - {for: thing in $id, when: thing.worn and thing.count > 0, is: thing.item}
$if from:
  effects: ["${id}_worn"]
$if limit:
  checks:
    - id: ${id}_overloaded
      kind: $over
      must: ${id}_load <= ($limit)
      else: You carry {{ ${id}_load }}, and your limit is {{ $limit }}.
      at: $id
      rule: $rule
tracker:
  panel: [$id]
sheet:
  - name: $label
    show:
      - $if size or limit: ["${id}_load"]
      - $id
when_shared:
  shares: [$id]
