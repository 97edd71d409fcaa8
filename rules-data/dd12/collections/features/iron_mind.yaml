name: Iron Mind
classes: [psi]
summary: You have advantage on checks to keep concentrating, resist being stunned or hide your feelings.
text: |
  The [[rules/advantage|advantage]] applies to any ability check for concentration or against a stunning effect, and
  to [[abilities/wil]] checks that keep your emotions from showing.
