name: Expertise
classes: [sigma]
counts: skill
numbers:
  expertise_skills: {label: Expertise skills, is: 2}
  expertise_floor: {label: Lowest roll with Expertise, is: 6}
summary: >-
  {{ this.since }}: on an ability check with an Expertise skill, a 2d12 total below {{ expertise_floor }} counts as
  {{ expertise_floor }}, unless either die shows a 1.
text: |
  Pick {{ expertise_skills }} of your skills as Expertise skills at each of levels
  {{ join(feature_levels(classes.sigma, this)) }}, different ones each time.
  [[features/infallible_expertise]] later improves them all.

  The [[calculators/check|check calculator]] gives the odds.
