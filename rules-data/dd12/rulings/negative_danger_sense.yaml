name: Danger Sense with negative Combativity
beside: [features/danger_sense]
book: The bonus is half of Combativity, rounded down. A rolled score can be −1.
ruling: Half of −1 rounds down to −1, so Defense and initiative each drop by 1.
why: The book says to round down, and sets no minimum.
