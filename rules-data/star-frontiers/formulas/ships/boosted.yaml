name: Boosted rating
summary: A system's rating under Increase Power, rounded down.
rule: skills/increase_power
rests_on: [power_boost]
params: {rating: Normal rating}
is: floor(rating + rating * power_boost_percent / 100)
