name: Native places
singular: Native place
summary: Where you grew up adds one skill to those that your background offers.
text: |
  This is an [[rules/native-place|optional rule]]. The d6 numbers are [[rulings/native_place_roll|our ruling]].
fields:
  roll: {type: integer, label: d6, required: true}
  skill: {type: entry, of: skills, required: true, backlink: Offered by}
entries:
  center_of_power:
    name: Center of Power
    roll: 1
    skill: socialite
    summary: A seat of government, such as a capital, a city-state or a station that runs a region of space.
  center_of_knowledge:
    name: Center of Knowledge
    roll: 2
    skill: erudition
    summary: The home of a famous archive, university, research institute or academy.
  rural_region:
    name: Rural Region
    roll: 3
    skill: nature
    summary: A farm or village among fields and woods, living on crops and livestock.
  trade_hub:
    name: Trade Hub
    roll: 4
    skill: trading
    summary: A village or city on busy routes, dealing in goods and services from far away.
  borderlands:
    name: Borderlands
    roll: 5
    skill: cunning
    summary: Remote, disputed and barely policed land between nations, rich in both chances and danger.
  wilderness:
    name: Wilderness
    roll: 6
    skill: survival
    summary: Untouched country with few people but pioneers, and nomads or tribes who have long lived there.
