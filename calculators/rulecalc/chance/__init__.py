"""Chance fills a form: finishing a character legally, and walking through a form's answers at random."""
