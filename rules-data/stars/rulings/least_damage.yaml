name: Damage below 0
kind: assumption
beside: [taking-damage]
book: Our copy has no weapons, so nothing says what a roll such as 1d6−3 does when it comes to less than 0.
ruling: It does no damage.
why: A hit does not give points back.
