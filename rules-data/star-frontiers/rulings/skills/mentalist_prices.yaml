name: Mixing Mentalist and outside PSAs
beside: [mentalist-limits]
book: |
  Someone with one Mentalist PSA and two outside PSAs pays out-of-profession cost for "the chosen PSA". Other mixes
  are not spelled out.
ruling: |
  With one Mentalist PSA and two outside PSAs, only the Mentalist one costs extra. With fewer outside PSAs, you count as
  a Mentalist. A skill from a Mentalist PSA that you lack stops at level {{ untrained_mentalist_level }}, even if you
  have another. The Mentalist profession without any Mentalist PSA needs the GM's word.
why: The phrase is singular, and this way you always pay extra for the side that you have less of.
