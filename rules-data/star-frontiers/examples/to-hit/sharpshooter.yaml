- name: Between the eyes
  from_book: true
  beside: [skills/sharpshooter]
  text: The book gives only the penalty, so we supply a shooter whose total would be 60%. The shot costs 30%.
  given: {ability: 60, skill: 3, selective: true}
  expect: {chance: 30}

- name: Between the eyes, with Sharpshooter 2
  from_book: true
  beside: [skills/sharpshooter]
  text: The penalty falls to 20%.
  based_on: Between the eyes
  given: {sharpshooter: 2}
  expect: {chance: 40}

- name: Between the eyes, with Sharpshooter 6
  from_book: true
  beside: [skills/sharpshooter]
  text: The penalty is gone.
  based_on: Between the eyes
  given: {sharpshooter: 6}
  expect: {chance: 60}

- name: Sharpshooter never becomes a bonus
  hidden: true
  based_on: Between the eyes
  given: {sharpshooter: 8}
  expect: {chance: 60}
