name: Entertainer
summary: Any work in the arts or the media.
requires: {int: 4}
skills: [art, art, carouse, deception, persuade, steward]
