name: Which phase is the first
beside: [career-skills]
book: Your "first phase" gives every base skill. That could be your first phase of all, or your first in each career.
ruling: |
  Only your first phase of all gives every base skill. A new career after that gives {{ phase_picks }} picks, like any
  later phase.
why: Otherwise a change of career would always give far more than staying.
default: ever
readings:
  ever: Only the first phase of all
  each_career: The first phase in each career
