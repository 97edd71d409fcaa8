name: Deception
summary: Lies, disguises and sleight of hand.
