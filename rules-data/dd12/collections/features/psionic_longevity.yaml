name: Psionic Longevity
classes: [psi]
summary: Psionic energy slows your aging to one year in every five.
