name: Psi points and Intelligence
beside: [rules/psi-points]
book: The pool is {{ base_psi_points }} + Intelligence. It grows with each level, and also whenever Intelligence does.
ruling: Use your current Intelligence, so that an increase counts once.
why: The second sentence reads as a reminder of the first, not as a further bonus.
