name: Psionic Restoration
classes: [psi]
summary: A rest short of a full rest restores 1 psi point, or 2 from level {{ feature_levels(classes.psi, this)[1] }}.
text: |
  A full rest still restores all your [[rules/psi-points|psi points]].
