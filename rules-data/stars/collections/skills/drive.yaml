name: Drive
summary: Handling ground vehicles.
has_specialties: true
specialties: [cars_and_cycles, trucks, tracked, industrial_vehicles]
