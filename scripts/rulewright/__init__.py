"""Build tools and the command line."""
