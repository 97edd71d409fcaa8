name: Steward
summary: Looking after people, as in the service industry.
