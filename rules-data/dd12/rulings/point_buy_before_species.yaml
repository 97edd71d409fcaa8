name: The point-buy cap and species
beside: [rules/buying-scores]
book: No bought score may pass {{ point_buy_cap }}. A species then raises one or more scores.
ruling: The cap applies before species increases, which may take a score past it.
why: The cap limits the points that you assign, and species is a later step.
