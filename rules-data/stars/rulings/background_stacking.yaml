name: One skill twice in a background
beside: [homeworld]
book: A home system and homeworld features can each give the same skill at 1, as the Core and Capital both give Diplomacy.
ruling: Ranks from your home system and homeworld add up, so two grants of one skill make rank 2.
why: The book forbids overlap only for education, and a repeated career skill goes up a rank.
default: stack
readings:
  stack: The ranks add up
  stay: The skill stays at rank 1
