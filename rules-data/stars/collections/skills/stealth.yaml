name: Stealth
summary: Moving and hiding without being noticed.
