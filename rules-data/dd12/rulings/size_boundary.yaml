name: A height of 120 cm
beside: [tables/sizes]
book: Small runs up to 120 cm, and Medium starts there.
ruling: Exactly 120 cm is Medium.
why: It has to be one of them, and Medium is the usual size.
