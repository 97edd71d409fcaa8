name: Stress Analysis
aliases: ["Engineer: Stress Analysis"]
summary: An Engineer skill, named as a prerequisite.
named_only: true
psa: engineering
