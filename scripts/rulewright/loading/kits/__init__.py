"""Kits: common machinery, written once in the rules format, which the loader writes out in full.

`definitions` reads kits, `filling` puts an author's keys into one, `merging` lays the author's own parts over
the result, `sheets` makes the sheet that follows, and `writing_out` does all that for a game's calculators.
"""
