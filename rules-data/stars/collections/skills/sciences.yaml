name: Sciences
aliases: [Science]
summary: Formal scientific study.
education: true
has_specialties: true
specialties: [physical_sciences, life_sciences, social_sciences, space_sciences]
