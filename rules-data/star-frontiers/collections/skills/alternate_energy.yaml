name: Alternate Energy
aliases: ["Engineer: Alternate Energy"]
summary: An Engineer skill, named as a prerequisite.
named_only: true
psa: engineering
