name: Vitality's abilities
beside: [rules/vitality, classes/delta, classes/sigma, classes/psi]
book: Each class adds "ROB + VOL" to its starting vitality. No abilities have those names.
ruling: Add Strength and Will. When either rises, vitality rises with it.
why: Death Threshold adds the same pair, and the two labels look like untranslated words for robustness and will.
