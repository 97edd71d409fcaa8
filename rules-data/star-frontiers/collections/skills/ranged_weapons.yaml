name: Ranged Weapons
summary: A weapon skill that can qualify you for [[skills/sharpshooter]].
named_only: true
