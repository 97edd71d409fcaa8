name: The destroyer's sums
beside: [pilots-in-combat]
book: |
  For the destroyer, the example takes off 18 for Hull Size 12, gives its pilot +13%, and counts the cruiser's pilot as
  −42%. It then gives a net of −31%.
ruling: The destroyer's pilot has +18%, and the cruiser's pilot counts as −49%. The printed net is right.
why: The same example works out both figures correctly for the cruiser, and only they add up to its net.
