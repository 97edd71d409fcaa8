"""The generated site. `assembly.make_site` makes it; the MkDocs plugin and `export` both call that."""
