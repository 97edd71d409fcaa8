name: Art
summary: The creative arts.
education: true
has_specialties: true
specialties: [acting, dance, music, painting, writing]
