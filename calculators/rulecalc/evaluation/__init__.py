"""Working out a calculator from its answers, lazily and cell by cell."""
