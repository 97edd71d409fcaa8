name: Specialties of Athletics and Survival
beside: [gaining-specialties, athletics, survival]
book: |
  Both skills are marked as having specialties. Athletics lists none, and Survival says only that they go by
  environment.
ruling: The player names the specialties of these two skills.
why: The mark promises a specialty, and the Low Tech homeworld already leaves one to the player.
