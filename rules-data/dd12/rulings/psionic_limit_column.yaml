name: LP and PL
beside: [rules/psionic-limit, tables/psi_levels]
book: The text sends you to a "PL" column of the Psi's table, which has only one headed "LP".
ruling: Both are the psionic limit.
why: The table has no other column that it could be.
