name: Recon
summary: Scouting, and observing with a tactical eye.
