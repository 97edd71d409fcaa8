name: The Gear chapter
aliases: [Weapons, Armor]
beside: [rules/starting-equipment, features/chosen_weapons, talents/demolition_man]
text: |
  There are no weapons, armor, prices or trinkets, and no figure for starting credits. The GM supplies them, with any
  effect that they have on Defense or initiative.
