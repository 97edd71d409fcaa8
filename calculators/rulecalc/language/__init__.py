"""The formula language: its syntax, its values and its operations."""

from rulecalc.language.dice import Dice
from rulecalc.language.dice_in_text import are_joined, dice_in, read_written
from rulecalc.language.display import percent, show
from rulecalc.language.notation import DICE_IN_TEXT, read_dice
from rulecalc.language.numerals import numeral, read_numeral
from rulecalc.language.syntax import ending, parse, split_loop, split_wording
from rulecalc.language.totals import plain_dice, possible_totals, table_dice, zero_stands_for
from rulecalc.language.values import Composite, Item, Points, Value, answer_for, is_table

__all__ = [
    "DICE_IN_TEXT",
    "Composite",
    "Dice",
    "Item",
    "Points",
    "Value",
    "answer_for",
    "are_joined",
    "dice_in",
    "ending",
    "is_table",
    "numeral",
    "parse",
    "percent",
    "plain_dice",
    "possible_totals",
    "read_dice",
    "read_numeral",
    "read_written",
    "show",
    "split_loop",
    "split_wording",
    "table_dice",
    "zero_stands_for",
]
