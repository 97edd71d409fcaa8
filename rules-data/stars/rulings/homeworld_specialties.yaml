name: Specialties from a homeworld
beside: [homeworld, survival]
book: |
  Desert, Ice, Garden and Low Tech give Survival with an environment in brackets, and do not say how that fits with
  specialties at odd ranks.
ruling: |
  A homeworld's environment is a Survival specialty, and uses up one of those that your ranks earn. With two, as from
  Desert and Ice, you keep both, even before your rank earns a second.
why: Rank 1 brings a specialty anyway, and no feature should lose what the book prints beside it.
