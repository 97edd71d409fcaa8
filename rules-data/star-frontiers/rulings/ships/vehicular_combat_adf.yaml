name: ADF in Vehicular Combat
beside: [pilots-in-combat, skills/vehicular_combat]
book: The skill's formula includes ADF. Its description, just below, leaves ADF out.
ruling: Include ADF. Either way, a large, slow ship can end up with a negative modifier, which helps its enemies.
why: The worked example includes ADF, and so does the formula for pilots without the skill.
default: with_adf
readings:
  with_adf: ADF counts
  without_adf: ADF does not count
