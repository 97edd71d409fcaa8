"""What the tools may ask of the upper layers. Not public. A browser gets it only with the editor."""

from rulecalc.bridge import GAMES, Request
from rulecalc.chance.finishing import Finished, finish
from rulecalc.chance.ownership import without_chance
from rulecalc.chance.questions import Question, questions
from rulecalc.chance.shrinking import as_typed
from rulecalc.chance.stopping import why_it_stopped
from rulecalc.chance.wandering import wander
from rulecalc.checking import check_game, dependants
from rulecalc.checking.examples import holds
from rulecalc.checking.inherited_examples import drop_untrue, stand_alone
from rulecalc.checking.trials import try_at_random
from rulecalc.dice.distribution import weights
from rulecalc.dice.odds import Odds
from rulecalc.dice.pool import roll_formula
from rulecalc.evaluation.allowance import Allowance, TooMuchWork
from rulecalc.evaluation.answers import WAIVED, path_segment, with_answer
from rulecalc.evaluation.filled_form import FilledForm, Row
from rulecalc.evaluation.inputs import NumberBox, whole_number
from rulecalc.evaluation.normalise import normalised_answers
from rulecalc.evaluation.pending import Pending
from rulecalc.evaluation.problems import Problem
from rulecalc.evaluation.run import Run
from rulecalc.results.documents import read_document, usable_readings
from rulecalc.results.examples import run_example, shown_example
from rulecalc.results.report import as_text
from rulecalc.results.result import fill_form
from rulecalc.view.frame import prerender
from rulecalc.view.readings import all_switches
from rulecalc.working.quoting import Quoter

__all__ = [
    "GAMES",
    "WAIVED",
    "Allowance",
    "FilledForm",
    "Finished",
    "NumberBox",
    "Odds",
    "Pending",
    "Problem",
    "Question",
    "Quoter",
    "Request",
    "Row",
    "Run",
    "TooMuchWork",
    "all_switches",
    "as_text",
    "as_typed",
    "check_game",
    "dependants",
    "drop_untrue",
    "fill_form",
    "finish",
    "holds",
    "normalised_answers",
    "path_segment",
    "prerender",
    "questions",
    "read_document",
    "roll_formula",
    "run_example",
    "shown_example",
    "stand_alone",
    "try_at_random",
    "usable_readings",
    "wander",
    "weights",
    "whole_number",
    "why_it_stopped",
    "with_answer",
    "without_chance",
]
