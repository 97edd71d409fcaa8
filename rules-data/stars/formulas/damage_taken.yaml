name: Damage taken
summary: What is left of a hit after defenses.
rule: defenses
params: {damage: Weapon damage, armor: Armor, cover: Cover}
is: max(0, damage - armor - cover)
