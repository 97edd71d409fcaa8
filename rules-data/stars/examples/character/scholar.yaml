- name: A scholar turned scout
  text: |
    Lowering Strength pays for a sixth point. The Independents raise Education to 5, which gives a third education
    skill.
  given:
    starting_scores: {str: 2, dex: 4, end: 4, int: 5, soc: 4, edu: 4}
    system: independents
    homeworld: [asteroid, high_tech]
    education: [engineer, languages, sciences]
    phases:
      - career: scholar
        path: Planetary research
        gm_skills: [sciences]
        events: A rival at the university
      - career: scout
        path: Survey missions
        picks: [pilot, comms]
        gm_skills: [sensors]
        gm_scores: {int: 1}
        events: Owns a secondhand space suit
    specialty_picks:
      engineer: {chosen: [life_support]}
      languages: {chosen: [in_chin]}
      pilot: {chosen: [navigator]}
      sciences: {chosen: [physical_sciences, space_sciences]}
  expect:
    scores.int: 6
    scores.edu: 5
    pools.str: 4
    pools.dex: 8
    pools.end: 8
    ranks.sciences: 3
    ranks.computers: 2
    ranks.comms: 2
    ranks.pilot: 1
  verdict: legal
