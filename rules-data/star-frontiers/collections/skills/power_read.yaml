name: Power Read
summary: Named as a prerequisite for two Engineer skills; its own PSA is not given.
named_only: true
