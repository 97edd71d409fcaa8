name: Languages
aliases: [Language]
summary: Speaking other languages.
education: true
has_specialties: true
specialties: [enlag, in_chin, arabac]
