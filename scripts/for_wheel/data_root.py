"""Takes the place of rulewright/data_root.py in a wheel, which carries the data inside the package."""

from pathlib import Path

DATA_ROOT = Path(__file__).with_name("data")
