"""Where schemas/, calculators/web/ and the starter project are. A wheel swaps this module for its own."""

from pathlib import Path

DATA_ROOT = Path(__file__).parents[2]
