name: Career events
beside: [gm-results]
text: |
  The book has no tables for what happens in a phase, and no figures for cash, promotions or injuries. The GM
  decides, and the [[calculators/character|character builder]] records it. This is also the only way for a new
  character to learn [[explosives]], [[gambling]], [[leadership]] or [[sensors]].
