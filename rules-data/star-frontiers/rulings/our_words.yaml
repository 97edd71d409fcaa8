name: Names for random characters
kind: assumption
beside: [tables/our_names]
book: It has no list of names.
ruling: Finish for me and random opponents draw their names from a small table of our own. No rule depends on them.
why: A character needs something to be called. Change it as you like.
