- name: A marine with her favorite rifle
  text: Dexterity 5, Gun Combat 2 and the right specialty hit on any roll of 0 or better.
  given: {attribute: 5, skill: 2, specialty: true, target: 8}
  expect: {bonus: 8, success: 50/81}
  rolled:
    - {roll: attempt, faces: {fudge: [1, 0, 0, -1]}, outcomes: [success]}
    - {roll: attempt, faces: {fudge: [0, 0, 0, -1]}, outcomes: []}

- name: The same shot in poor light
  text: The GM calls the light −2, so she needs +2 on the dice.
  based_on: A marine with her favorite rifle
  given: {modifier: -2}
  expect: {bonus: 6, success: 15/81}

- name: An average person picks up a gun
  text: With no skill, even the best roll comes to 6.
  given: {attribute: 3, skill: 0, target: 8}
  expect: {bonus: 2, success: 0}
  problems: [out_of_reach]

- name: A specialty with no skill
  hidden: true
  given: {attribute: 6, skill: 0, specialty: true}
  verdict: illegal
  problems: [specialty_without_rank]

- name: A target out of reach
  hidden: true
  given: {attribute: 2, skill: 1, target: 8}
  verdict: legal
  problems: [out_of_reach]
