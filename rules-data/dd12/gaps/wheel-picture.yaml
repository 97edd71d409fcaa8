name: The order of the wheel
beside: [rules/disposition-wheel, collections/dispositions]
text: |
  The picture of the wheel is missing, and with it what each disposition stands for and which lie side by side. The
  order of the book's list need not be the wheel's, so the GM decides.
