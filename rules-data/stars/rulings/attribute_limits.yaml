name: Limits on starting attributes
beside: [starting-attributes]
book: You spend the points as you like, and may lower one attribute. No highest score is given.
ruling: |
  There is no cap. Only {{ attributes_lowered }} attribute may be lowered, and no further than {{ lowest_attribute }}.
why: The points already limit how high a score can go, and a cap would be our invention.
