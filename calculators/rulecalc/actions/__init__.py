"""The actions that rules define, the log of them, migrations, and filling one form in from another."""
