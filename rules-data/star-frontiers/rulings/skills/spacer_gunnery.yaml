name: Gunnery for Spacers
beside: [choosing-psas, psas/gunnery]
book: Enforcers can choose Gunnery "as well". It does not say as well as whom.
ruling: Spacers may choose Gunnery, as well as Enforcers.
why: The same remark about Engineering names Spacers, and Gunnery covers a ship's weapons.
