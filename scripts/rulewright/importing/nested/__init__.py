"""JSON and YAML, whose lists and tables may lie at any depth."""
