name: Rolling a native place
beside: [rules/native-place, collections/native_places]
book: You may roll a d6 for your native place, but the six places have no numbers.
ruling: Number them in the order that the book lists them.
why: Every order gives the same odds.
