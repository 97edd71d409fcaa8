name: Seafarer
summary: Operating vessels on or under water.
has_specialties: true
specialties: [sailing, small_power_craft, large_power_craft, submarines]
