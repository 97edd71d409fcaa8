name: Animals
summary: Working with living creatures.
has_specialties: true
specialties: [riding, veterinary, training, husbandry]
