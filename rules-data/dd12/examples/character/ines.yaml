- name: Ines Varga, level 20 Sigma
  text: |
    A legendary pilot and engineer, who has spent all 190 advancement points. Her species traits, background and
    downtime, and the talents that the book only names, rest on the GM's word.
  given:
    base: {cmb: 1, str: 1, dex: 2, per: 1, int: 2, tec: 2}
    species: human
    increases: {tec: 1}
    species_skills: [charisma, piloting]
    size: medium
    speed: 9
    background: Freighter hand
    native_place: trade_hub
    background_list: [g_zero, inspection, mechatronics]
    background_skills: [g_zero, trading]
    character_class: sigma
    weapon_skills: [energy_weapons]
    class_skills: [computer, mechatronics]
    free_skills: [alertness, stealth]
    level: 20
    levels:
      2: {abilities_up: [str, wil], skills_up: [computer, mechatronics, piloting], talent: astronaut}
      3: {abilities_up: [dex], skills_up: [computer, piloting]}
      4: {abilities_up: [tec], skills_up: [mechatronics, stealth], talent: pilot}
      5: {abilities_up: [wil], skills_up: [computer, piloting]}
      6: {abilities_up: [int], skills_up: [energy_weapons, mechatronics], talent: technician}
      7: {skills_up: [computer, piloting]}
      8:
        abilities_up: [cmb, dex]
        skills_up: [alertness]
        talent: mixed_training
        mixed: [bastion, sharpshooter]
      9: {abilities_up: [per, tec], learned: [medicine]}
      10: {skills_up: [energy_weapons, mechatronics, medicine], talent: sharpshooter}
      11: {skills_up: [computer, stealth]}
      12: {abilities_up: [cmb], skills_up: [piloting], talent: pilot}
      13: {abilities_up: [tec]}
      14: {skills_up: [energy_weapons, mechatronics], talent: technician}
      15: {abilities_up: [dex], skills_up: [alertness]}
      16: {abilities_up: [int], skills_up: [stealth], talent: athlete}
      17: {abilities_up: [str, wil], skills_up: [trading]}
      18: {skills_up: [energy_weapons, stealth], talent: technomedic}
      19: {abilities_up: [dex]}
      20: {abilities_up: [per], skills_up: [medicine, trading], talent: pilot}
    expertise:
      1: {picks: [computer, piloting]}
      7: {picks: [mechatronics, stealth]}
      13: {picks: [alertness, medicine]}
    check_ability: tec
    disposition: reason
    second_disposition: individuality
    peculiarities: Talks to engines. Never sits with her back to a hatch.
    ideal: Anything broken can be understood.
    bond: Her first ship, which she has bought back twice.
    flaws: Will not admit to being lost.
  verdict: gm
  expect:
    scores.dex: 6
    scores.tec: 6
    vitality: 38
    defense: 19
    initiative: 6
    death_threshold: 16
    carrying_capacity: 35
    attacks: 2
    bonuses.piloting: 6
    bonuses.medicine: 3
    talent_ranks.pilot: 3
    banked_points: 0
