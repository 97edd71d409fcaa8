name: Professions and their PSAs
beside: [choosing-psas, collections/professions]
text: |
  The book has no list of professions or of the PSAs open to each, and does not say who may take [[psas/piloting]].
  Ask your GM. The builder accepts any profession or PSA that you type in.
