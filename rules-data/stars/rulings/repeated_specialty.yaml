name: The same specialty twice
beside: [gaining-specialties]
book: Each odd rank gives a specialty. It does not say whether you may take one again.
ruling: You may not take a specialty twice. If a skill's list runs out, you gain no more.
why: A specialty is given one flat bonus, with no word of stacking.
