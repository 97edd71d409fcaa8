- name: Tessa Vale, torpedo-boat pilot
  text: |
    A Yazirian Spacer who flies the ship and fires its lasers. Her scores cost 5 + 5 + 15 + 10 = 35 XP. Starship Pilot 6
    costs 21, and the same level in a second hull only 5 + 6 = 11. Vehicular Combat 5, Increase ADF/MR 4 and Gunner 5
    cost 15 + 10 + 15 = 40. That leaves 293.
  given:
    pair_scores:
      str_sta: {start: 55, bought: 60}
      dex_rs: {start: 65, bought: 70}
      int_log: {start: 45, bought: 60}
      per_ldr: {start: 45, bought: 55}
    race: yazirian
    shifts: {dex_rs: -6}
    profession: spacer
    chosen_psas: [piloting, gunnery]
    learned:
      - {skill: starship_pilot, level: 6, hull_size: 3}
      - {skill: starship_pilot, level: 6, hull_size: 4}
      - {skill: vehicular_combat, level: 5}
      - {skill: increase_adf_mr, level: 4}
      - {skill: gunner, level: 5, weapon_class: beam_weapons}
    hand: left
    gender: female
  expect:
    xp_left: 293
    scores.str: 50
    scores.dex: 69
    scores.rs: 81
    scores.int: 65
    initiative: 9
    punch: 3
  verdict: legal

- name: Brogg, Marine gunner
  text: |
    A Dubelhwy Enforcer. His scores cost 5 + 15 + 10 − 5 = 25 XP. Gunner 6, Sharpshooter 4 and Forward Observer 3 cost
    21 + 10 + 6 = 37. Starship Pilot 2 is outside his PSA, so it costs 3 doubled. That leaves 332.
  given:
    pair_scores:
      str_sta: {start: 65, bought: 70}
      dex_rs: {start: 55, bought: 70}
      int_log: {start: 45, bought: 55}
      per_ldr: {start: 45, bought: 40}
    race: dubelhwy
    shifts: {str_sta: -10, dex_rs: 5}
    profession: enforcer
    chosen_psas: [gunnery]
    learned:
      - {skill: gunner, level: 6, weapon_class: beam_weapons}
      - {skill: sharpshooter, level: 4, weapon_class: beam_weapons}
      - {skill: forward_observer, level: 3}
      - {skill: starship_pilot, level: 2, hull_size: 1}
    hand: right
  expect:
    xp_left: 332
    scores.str: 80
    scores.sta: 100
    scores.dex: 65
    scores.per: 30
    initiative: 6
    punch: 4
    shown_gender: Male
  verdict: legal
