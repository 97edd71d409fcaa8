name: Talents that are only named
beside: [rules/gaining-talents, collections/talents]
book: Every class gains ten talent ranks, but the book describes only four talents.
ruling: You may take a talent that is only named. The GM decides its prerequisites, its effect and how many ranks it has.
why: Otherwise nobody could reach the higher levels.
