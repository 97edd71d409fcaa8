"""What an edit does to the games: to their rules, to their results, and to what players have saved."""
