name: Agent
summary: Work for the police, a security force or an intelligence service.
requires: {int: 4}
skills: [streetwise, drive, investigate, computers, recon, gun_combat]
