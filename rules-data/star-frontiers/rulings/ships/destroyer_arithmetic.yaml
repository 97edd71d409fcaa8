name: The destroyer's sums
beside: [pilots-in-combat]
book: |
  In the destroyer's half of the example, Hull Size 12 takes off 18%, its own pilot comes to +13%, and the cruiser's
  pilot counts as −42%. The net is then given as −31%.
ruling: |
  In the book's example, the destroyer's pilot has +18%, and the cruiser's pilot counts against it as −49%. The printed
  net is right.
why: The cruiser's half of the example has both figures right, and only they add up to the net.
