  conditions:
    kit: conditions
    # from: conditions  # To choose them from a collection, whose entries may have effects.
