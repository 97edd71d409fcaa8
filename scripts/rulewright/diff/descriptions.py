"""Results that move, put into a reviewer's words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rulecalc.language import Item, show
from rulecalc.model import follow
from rulecalc.tooling import Question, Row, Run, fill_form, questions
from rulewright.comparing.cases import CalculatorPair, Case, ComparedCase
from rulewright.comparing.outputs import NO_PROBLEM, Move, within
from rulewright.diff.findings import Finding

READABLE_INPUTS = 4
MOVES_IN_A_CASE = 8
NAMED_EXAMPLES = 2


def describe_no_longer_legal(
    calculators: CalculatorPair, compared_cases: Sequence[ComparedCase]
) -> Iterator[Finding]:
    """Examples that stop being legal, with the reasons first."""
    alike: dict[tuple[str, tuple[Finding, ...]], list[Case]] = defaultdict(list)
    for compared in compared_cases:
        reasons = [move for move in compared.moves if move.is_problem and move.output.exact != "note"]
        moves = [*reasons, *(move for move in compared.visible if move not in reasons)]
        alike[compared.after.status, _lines(moves)].append(compared.case)
    for (status, lines), cases in alike.items():
        yield Finding(f"{calculators.new.name}, {_title(*cases)}", "legal", status, lines)


def describe_examples(compared_cases: Sequence[ComparedCase]) -> Iterator[Finding]:
    alike: dict[tuple[Finding, ...], list[Case]] = defaultdict(list)
    for compared in compared_cases:
        alike[_lines(compared.visible)].append(compared.case)
    return (Finding(f"In the {_title(*cases)}", details=lines) for lines, cases in alike.items())


def describe_moves(heading: str, moves: Sequence[Move]) -> Finding:
    return Finding(heading, details=_lines(moves))


def describe_sample(
    calculators: CalculatorPair, simplest_cases: Iterable[tuple[ComparedCase, Move]]
) -> Iterator[Finding]:
    """Results that move with the same answers stand together; one that stands alone takes a single line."""
    by_case: dict[tuple[str, tuple[str, ...]], list[Move]] = defaultdict(list)
    for compared, move in simplest_cases:
        by_case[_title(compared.case), tuple(_answers(calculators, compared, move))].append(move)
    for (example, answers), moves in sorted(by_case.items(), key=lambda group: bool(group[0][0])):
        move, words = moves[0], ", ".join(answers)
        if len(moves) == 1 and answers and not (example or move.is_problem or move.key.place or "(" in words):
            yield Finding(f"{move.output.label}, {words}", move.before, move.after)
            continue
        heading = f"With {words or 'the default answers'}"
        if example:
            heading = f"In the {example}" + f", with {words}" * bool(answers)
        yield Finding(heading, details=tuple(map(_line, moves)))


def _title(*cases: Case) -> str:
    names = [f"“{case.example.name}”" for case in cases if case.example]
    if len(names) > NAMED_EXAMPLES + 1:
        names[NAMED_EXAMPLES:] = [f"{len(names) - NAMED_EXAMPLES} more"]
    if len(names) > 1:
        return f"examples {', '.join(names[:-1])} and {names[-1]}"
    return f"example {names[0]}" if names else ""


def _lines(moves: Sequence[Move]) -> tuple[Finding, ...]:
    more = len(moves) - MOVES_IN_A_CASE
    if more <= 1:
        return tuple(map(_line, moves))
    return (*map(_line, moves[:MOVES_IN_A_CASE]), Finding(f"and {more} more"))


def _line(move: Move) -> Finding:
    label = move.output.label
    if not move.is_problem:
        return Finding(label, move.before, move.after)
    if move.before == NO_PROBLEM:
        return Finding(f"New {label}: {move.after}")
    if move.after == NO_PROBLEM:
        return Finding(f"No longer a {label}: {move.before}")
    return Finding(f"Changed {label}", move.before, move.after)


def _answers(calculators: CalculatorPair, compared: ComparedCase, move: Move) -> Iterator[str]:
    """What was changed to get this move and, if they are few, the other answers that the result reads."""
    case, filled = compared.case, compared.before.filled
    named = set(case.replaced)
    if not case.example and not move.is_problem and not move.key.place:
        fresh = fill_form(Run(calculators.old_game, case.readings), filled.form, filled.given)
        fresh.result(move.key.cell)
        read = named | {question.name for question in questions(fresh, only_read=True) if question.current}
        named = read if len(read) <= READABLE_INPUTS else named
    yield from dict.fromkeys(_in_words(question) for question in questions(filled) if question.name in named)
    for ruling_id, reading in case.readings.items():
        if (ruling := follow(ruling_id, calculators.old_game.rulings)) and reading != ruling.default:
            yield f"{ruling.name} read as “{ruling.readings[reading]}”"


def _in_words(question: Question) -> str:
    filled = question.filled
    if (
        isinstance(filled, Row)
        and isinstance(question.current, Item)
        and question.current.name in filled.name
    ):
        return within(filled.group.filled, filled.name)
    words = question.label if question.current is True else f"{question.label} {show(question.current)}"
    words += f" ({question.among})" if question.among else ""
    return within(filled, words)
