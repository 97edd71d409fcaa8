"""What the GM's device sends to players, as plain data, and what it lets them do."""
