name: Class features
singular: Class feature
summary: Every member of a class gains its features, at the levels in the class's table.
pages: true
fields:
  classes: {type: list, of: classes, label: Class, required: true, backlink: Class features}
  gained: {type: formula, label: Gained at level, default: "join(feature_levels(this.classes[0], this))"}
  since:
    type: formula
    hidden: true
    default: |
      join([this.classes[0]] + [n for n in feature_levels(this.classes[0], this)
                                if feature_rank(this.classes[0], this, n) == 1], ', from level ')
  recharge: {type: text, label: Uses return after}
  # What a class's table counts as it lists the feature again, if not uses.
  counts: {type: text, hidden: true}
  effects: {type: effects, hidden: true}
  needs_full_rest: {type: toggle, hidden: true}
  uses:
    type: formula
    hidden: true
    default: |
      join([join([feature_rank(this.classes[0], this, n), n], ' from level ')
            for n in feature_levels(this.classes[0], this)])
