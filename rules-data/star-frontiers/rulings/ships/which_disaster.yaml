name: Which disaster strikes
beside: [skills/increase_adf_mr]
book: A natural 96–00 either burns out the maneuver jet or destroys the ship. Nothing says which.
ruling: Pushing MR risks the jet and a fire. Pushing ADF risks the Void engines and the whole ship.
why: The pilot has already said which system is under strain.
