name: Medic
summary: Treating the injured.
education: true
