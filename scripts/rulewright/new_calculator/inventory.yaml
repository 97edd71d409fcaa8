  pack:
    kit: inventory
    # from: gear  # To choose things from a collection, and then: size: item.slots
    limit: 10
