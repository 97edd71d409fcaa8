# A line that starts with # is a note for you. Readers never see it.
format: 1
name: "$name"
summary: One sentence that says what the game is about.
credits: |
  Say who wrote the game, and where these rules come from.
