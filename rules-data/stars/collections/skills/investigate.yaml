name: Investigate
summary: Observing, analyzing and forensic work.
