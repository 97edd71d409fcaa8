name: Psionic Restoration
classes: [psi]
counts: point
numbers:
  restored_psi_points: {label: Psionic Restoration, is: 1}
  later_restored_psi_points: {label: Improved Psionic Restoration, is: 2}
effects:
  - to: psi_restored
    add: later_restored_psi_points if gains[this] > 1 else restored_psi_points
summary: >-
  {{ this.since }}: a rest short of a full rest restores {{ restored_psi_points }} psi point, or
  {{ later_restored_psi_points }} from level {{ feature_levels(classes.psi, this)[1] }}.
text: |
  A full rest still restores all your [[rules/psi-points|psi points]].
