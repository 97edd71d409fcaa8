name: How far an explosion reaches
beside: [exploding-ships, skills/increase_power]
book: The blast reaches 1,200 meters under two skills, and 1,200 kilometers under Increase Power.
ruling: An exploding ship always reaches {{ blast_radius }} meters, whichever skill went wrong.
why: It is the same explosion each time, and ships in the examples fight at hundreds of meters.
