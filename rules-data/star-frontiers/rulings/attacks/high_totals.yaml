name: Attacks with a very high total
beside: [critical-misses]
book: With a total above 95%, a natural 96–00 is not a critical miss. The book does not say what it is.
ruling: With a total above {{ highest_fumbling_total }}%, a natural {{ critical_miss_roll }}–00 is an ordinary miss.
why: At the other end of the scale, a hopeless attack still gets an ordinary hit on the best rolls.
default: misses
readings:
  misses: It is an ordinary miss
  can_hit: It hits if the total is high enough
