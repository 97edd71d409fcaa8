name: The highest skill level
kind: assumption
beside: [buying-skills]
numbers:
  usual_top_level: {label: Usual highest level, is: 6}
book: No general limit is given. No example goes above level 6, and Hotshotting stops improving there.
ruling: A level above {{ usual_top_level }} needs the GM's word.
why: At the inferred prices, starting XP would otherwise buy levels far beyond anything that the book shows.
