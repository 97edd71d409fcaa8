name: How far an explosion reaches
beside: [exploding-ships, skills/increase_power]
book: The blast reaches 1,200 meters under two skills, and 1,200 kilometers under Increase Power.
ruling: It is always {{ blast_radius }} meters.
why: It is the same explosion each time, and ships in the examples fight at hundreds of meters.
