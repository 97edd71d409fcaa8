"""Deciding which tables dice are rolled on, and how, whether they come from a page or a sheet."""
