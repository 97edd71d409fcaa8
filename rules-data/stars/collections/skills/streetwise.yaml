name: Streetwise
summary: Getting by in a city.
