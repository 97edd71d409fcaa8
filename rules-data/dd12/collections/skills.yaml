name: Skills
singular: Skill
summary: A skill is a narrow competence that adds its bonus to the ability checks it applies to.
text: |
  These are the skills that the classes and native places mention. Their descriptions are in the missing
  Core Rules, whose list may be longer. See [[rules/skill-bonuses]] for how you gain and raise them.
fields:
  # The sheet takes a roll of such a skill for an attack. The book names these skills, and does not describe them.
  attacks: {type: toggle, hidden: true}
entries:
  alertness: {name: Alertness, named_only: true}
  athletics: {name: Athletics, named_only: true}
  charisma: {name: Charisma, named_only: true}
  climbing: {name: Climbing, named_only: true}
  cold_weapons: {name: Cold Weapons, named_only: true, attacks: true}
  computer: {name: Computer, named_only: true}
  cunning: {name: Cunning, named_only: true}
  cybernetics: {name: Cybernetics, named_only: true}
  energy_weapons: {name: Energy Weapons, named_only: true, attacks: true, aliases: [Energy Weapon]}
  erudition: {name: Erudition, named_only: true}
  explosives: {name: Explosives, named_only: true}
  fortitude: {name: Fortitude, named_only: true}
  g_zero: {name: G-Zero, named_only: true, aliases: [Zero-G]}
  gunnery: {name: Gunnery, named_only: true, attacks: true}
  insight: {name: Insight, named_only: true}
  inspection: {name: Inspection, named_only: true}
  intimidation: {name: Intimidation, named_only: true}
  kinetic_weapons: {name: Kinetic Weapons, named_only: true, attacks: true, aliases: [Kinetik Weapons]}
  lucidity: {name: Lucidity, named_only: true}
  mechatronics: {name: Mechatronics, named_only: true}
  medicine: {name: Medicine, named_only: true}
  natural_weapons: {name: Natural Weapons, named_only: true, attacks: true}
  nature: {name: Nature, named_only: true}
  piloting: {name: Piloting, named_only: true}
  psionics: {name: Psionics, named_only: true}
  reflex: {name: Reflex, named_only: true}
  science: {name: Science, named_only: true}
  sleight_of_hand: {name: Sleight of Hand, named_only: true}
  socialite: {name: Socialite, named_only: true}
  stamina: {name: Stamina, named_only: true}
  stealth: {name: Stealth, named_only: true}
  survival: {name: Survival, named_only: true}
  swimming: {name: Swimming, named_only: true}
  tampering: {name: Tampering, named_only: true}
  throwing: {name: Throwing, named_only: true}
  trading: {name: Trading, named_only: true}
  warfare: {name: Warfare, named_only: true}
  wrestling: {name: Wrestling, named_only: true}
