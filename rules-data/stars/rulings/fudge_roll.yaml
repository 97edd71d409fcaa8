name: The Fudge roll
aliases: [4dF, Fudge dice]
beside: [skill-checks]
book: A check adds a "FUDGE roll" and is made against a target number. The roll is never defined, nor is a tie.
ruling: |
  Roll {{ fudge_dice }} Fudge dice ({{ fudge_dice }}dF), each showing −1, 0 or +1, and add them up. Meeting the target
  succeeds.
why: That is the usual roll in Fudge, and the book writes the target for an attack as "{{ attack_target }}+".
numbers:
  fudge_dice: {label: Fudge dice, is: 4}
