name: Which weapon skill qualifies a Sharpshooter
beside: [skills/sharpshooter]
book: |
  Sharpshooter needs Ranged Weapons or a Gunner skill, and is learned for one class of weapon at a time. Nothing says
  that the two classes must match.
ruling: A Gunner skill qualifies you for its own class of weapon. Using it for another class needs the GM's word.
why: Both skills are learned class by class, but the book stops short of forbidding a mix.
