- name: An even gunfight
  text: With equal Dexterity, about one round in six is a tie.
  given: {conflict: ranged_combat, attribute: 3, opponent: 3}
  expect: {first: 2727/6561, tie: 1107/6561}

- name: Bill sets up a deal
  text: |
    The book's example has no figures, so these are ours. Bill has Social 3 against a trader's 4, but his Carouse
    check comes to 7. The trader needs +3 on the dice to tie.
  given: {conflict: social_combat, attribute: 3, opponent: 4, group_result: 7}
  expect: {first: 76/81, tie: 4/81}
  beside: [group-initiative]
