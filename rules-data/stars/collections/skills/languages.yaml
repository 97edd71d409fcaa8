name: Languages
aliases: [Language]
summary: Speaking languages other than your own.
education: true
has_specialties: true
specialties: [enlag, in_chin, arabac]
