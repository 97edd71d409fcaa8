name: When a Delta gains Chosen Weapons
beside: [features/chosen_weapons, tables/delta_levels]
book: The Delta's table lists Chosen Weapons at level 3, but the feature's own text says level 1.
ruling: It comes at level {{ feature_levels(classes.delta, features.chosen_weapons)[0] }}.
why: The features are described in order of level, and this one follows the level 2 talent. Level 3 would otherwise give nothing.
default: third
readings:
  third: The level in the table
  first: Level 1, as in the text
