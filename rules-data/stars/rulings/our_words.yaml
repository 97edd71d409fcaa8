name: Words for random characters
kind: assumption
beside: [tables/our_names, tables/our_specialties]
book: It has no list of names, and none of specialties for Athletics or Survival.
ruling: Finish for me and random opponents draw these from small tables of our own.
why: A finished character needs them. Change them as you like.
