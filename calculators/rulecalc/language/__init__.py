"""The formula language: its syntax, its values and its operations."""
