  health:
    kit: pool
    max: 10  # Any formula. Without this line, the reader gives the size.
    refills: [rest]
