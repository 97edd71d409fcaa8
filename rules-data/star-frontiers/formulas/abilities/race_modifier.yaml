name: Race modifier
summary: What a race adds to one ability pair.
rule: race
params: {race: Race, pair: Pair}
cases:
  - when: pair == pairs.str_sta
    is: race.str_sta
  - when: pair == pairs.dex_rs
    is: race.dex_rs
  - when: pair == pairs.int_log
    is: race.int_log
  - is: race.per_ldr
