"""Words for why a form could not be finished."""

from rulecalc import limits
from rulecalc.chance.finishing import Finished
from rulecalc.results.report import problem_text


def heading_for(finished: Finished) -> str:
    if finished.ending == "impossible":
        return "The answers that were given allow no legal result."
    if finished.ending == "hopeless":
        return "No legal result could be found with the answers that were given."
    if finished.tries < limits.CHANCE_TRIES:
        return f"No legal result was found within the budget of {limits.CHANCE_STEPS:,} steps."
    return f"No legal result was found within the budget of {limits.CHANCE_TRIES:,} tries."


def rules_in_the_way(finished: Finished) -> list[str]:
    return [
        problem_text(problem) + (f" (Rule: {problem.rule.name}.)" if problem.rule else "")
        for problem in finished.in_the_way
    ]


def why_it_stopped(finished: Finished) -> str:
    rules = rules_in_the_way(finished)
    return " ".join([heading_for(finished), *(["This stands in the way:", *rules] if rules else [])])
