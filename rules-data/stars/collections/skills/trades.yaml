name: Trades
aliases: [Trade]
summary: Skilled work in production.
education: true
has_specialties: true
specialties: [industrial_operations, space_or_ground_construction, hydroponics, mining]
