name: Units in the weight formula
beside: [rules/height-and-weight]
book: Height is rolled in centimeters. The formula multiplies it by itself, and marks only the second as meters.
ruling: Use meters both times. The weight is in kilograms.
why: That makes the weight factor an ordinary body mass index, and the book weighs loads in kilograms.
