name: Discipline
classes: [psi]
counts: discipline
summary: >-
  {{ this.classes[0] }}, at each of levels {{ join(feature_levels(classes.psi, this)) }}: you gain access to a
  discipline of your choice, from which you can learn psionic powers.
