name: Specialties of Sciences
beside: [sciences, collections/specialties]
book: Sciences lists four groups, each with several fields, and does not say which of the two is a specialty.
ruling: A specialty is a whole group, such as [[life_sciences]], and covers all its fields.
why: The groups are laid out like the specialties of Melee and Pilot, with the fields as their descriptions.
