name: Classes
singular: Class
summary: Your class is the broad archetype that sets your starting vitality, skills, features and list of talents.
text: |
  See [[rules/class-skills]] for how the skill picks work.
pages: true
columns: [vitality, weapon_picks, skill_picks, free_picks]
fields:
  vitality: {type: integer, label: Base vitality, required: true}
  given_skills: {type: list, of: skills, label: Skills given, backlink: Given by}
  weapon_picks: {type: integer, label: Weapon skill picks}
  weapon_skills: {type: list, of: skills, backlink: Weapon skill for}
  skill_picks: {type: integer, label: Class skill picks, required: true}
  class_skills: {type: list, of: skills, required: true, backlink: Class skill for}
  free_picks: {type: integer, label: Free skill picks}
  levels: {type: table, required: true}
