name: Drifter
summary: The one career with no requirement.
skills: [athletics, melee, recon, streetwise, stealth, survival]
