name: The Sigma's free skills
beside: [classes/sigma, rules/class-skills]
book: A Sigma's last {{ classes.sigma.free_picks }} skills are any that the earlier points do not mention.
ruling: They must be on neither the Sigma's weapon list nor its class list.
why: The book excludes the skills mentioned, not merely those chosen.
