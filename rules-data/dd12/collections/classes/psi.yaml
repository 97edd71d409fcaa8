name: Psi
summary: A psychic who trades versatility for the powers of the mind.
text: |
  Psionic power takes constant practice and strict discipline, whether a Psi was schooled or self-taught from an inborn
  spark. It can be a curse: ordinary people often distrust and fear it. Anyone who shows it is noticed in the end,
  and their life changes. [[chapters/psi-rules]] covers praxis, powers and psi points.

  Starting [[rules/vitality|vitality]] is {{ this.vitality }} + Strength + Will. If you already have
  {{ join(this.given_skills, ' or ') }}, you may pick another class skill in its place.
vitality: 11
given_skills: [fortitude, psionics]
skill_picks: 2
class_skills:
  - alertness
  - charisma
  - cunning
  - erudition
  - insight
  - inspection
  - intimidation
  - lucidity
  - medicine
  - nature
  - science
  - socialite
levels: psi_levels
