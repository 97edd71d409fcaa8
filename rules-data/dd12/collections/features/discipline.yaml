name: Discipline
classes: [psi]
summary: You gain access to a discipline of your choice, from which you can learn psionic powers.
text: |
  Choose one at each of levels {{ join(feature_levels(classes.psi, this)) }}.
