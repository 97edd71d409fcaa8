name: Art × 2
beside: [entertainer]
book: The Entertainer's skills include "Art x 2".
ruling: Taking all the base skills gives two ranks of [[art]]. In a later phase, Art is one pick like any other.
why: That makes six ranks, as every other career gives.
