name: Attacks with a very low total
beside: [critical-hits]
book: The rule denies a critical hit to totals below 6%. The example says below 5%, and lets 01–05 hit a total of −71%.
ruling: |
  Below {{ lowest_critical_total }}% there is no critical hit. A natural 1–{{ critical_hit_roll }} hits whatever the
  total.
why: The rule outranks a remark in an example, and its limit mirrors the one for critical misses.
