format: 1
name: Vale
# Under 'credits', say who wrote the game, and under what licence these rules are published.
