name: What a critical does
beside: [critical-hits, critical-misses]
text: |
  The book says when an attack is a critical hit or miss, but gives no effect for either. The GM decides.
