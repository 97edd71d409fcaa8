name: Rogue
summary: The life of a backstabber.
requires: {dex: 4}
skills: [deception, recon, athletics, gun_combat, stealth, streetwise]
