name: Professions
singular: Profession
summary: The professions that the book mentions; it defines none of them.
entries:
  enforcer:
    name: Enforcer
    summary: May choose the [[psas/gunnery]] PSA.
    named_only: true
  mentalist:
    name: Mentalist
    summary: Trains in the Mentalist PSAs, [[rules/mentalist-limits|within limits]].
    named_only: true
  spacer:
    name: Spacer
    summary: May choose the [[psas/engineering]] PSA and, [[rulings/spacer_gunnery|we rule]], [[psas/gunnery]].
    named_only: true
  techex:
    name: Techex
    summary: May choose the [[psas/engineering]] PSA.
    named_only: true
