  scores:
    kit: budget
    keys: "['Strength', 'Agility', 'Wits']"  # Or the id of a collection, such as: abilities
    points: 9
    min: 1
    max: 5
