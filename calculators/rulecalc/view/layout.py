"""Everything in a calculator that changes with its answers."""

from rulecalc import limits
from rulecalc.model.calculator import Step
from rulecalc.view.canvas import Canvas
from rulecalc.view.figures import results
from rulecalc.view.forms import inputs
from rulecalc.view.headlines import answer_bar
from rulecalc.view.markup import Content, Html, el, join
from rulecalc.view.messages import messages
from rulecalc.view.readings import rests_on
from rulecalc.view.sheet import sheet
from rulecalc.view.steps import current_step, step_list, step_of, step_turns


def draw(canvas: Canvas, name: str) -> Html:
    calculator, page = canvas.calculator, canvas.page
    page.run.steps_left = limits.STEPS  # Drawing has a budget of its own.
    step = current_step(canvas) if calculator.steps else None
    bar = answer_bar(canvas, [*([step.form] if step else []), calculator.own_form], name)
    canvas.elsewhere |= {link.text for block in calculator.sheet for link in block.show if not step}
    unplaced = [problem for problem in canvas.problems_at("") if step_of(calculator, problem) in (None, step)]
    said = messages(canvas, unplaced)
    entry = _step(canvas, step, said) if step else [inputs(canvas, page, calculator.form.inputs), said]
    own_results = results(canvas, page, calculator.own_form) if not (step and calculator.sheet) else None
    form = el("form.entry", _name_box(canvas, name), entry, tabindex=-1, method="dialog", autocomplete="off")
    side = el("div.side", sheet(canvas, name) if calculator.sheet else None, own_results, rests_on(canvas))
    return join([bar, el("div.columns", form, side)])


def _name_box(canvas: Canvas, name: str) -> Content:
    if not (saves := canvas.calculator.saves):
        return None
    box = el("input", type="text", id=canvas.id("title"), value=name, dir="auto", data_types="rename")
    return el("label.field.title", el("span.name", f"{saves.capitalize()} name"), box)


def _step(canvas: Canvas, step: Step, said: Content) -> Content:
    calculator, page = canvas.calculator, canvas.page
    advice = page.say(step.help)
    title = el("span", step.name, role="heading", aria_level=2, id=canvas.id("step"), tabindex=-1)
    fields = list(step.form.inputs)
    if step is calculator.steps[-1]:  # Inputs in no step need a place, unless the sheet gives them one.
        on_sheet = {link.text for block in calculator.sheet if block.edit for link in block.show}
        fields += [field for field in calculator.own_form.inputs if field.id not in on_sheet]
    return [
        step_list(canvas),
        el("p.step-name", title, " ", canvas.rule_link(step.rule)),
        advice and el("p.help", advice),
        inputs(canvas, page, fields, step.id),
        said,
        results(canvas, page, step.form),
        step_turns(canvas),
    ]
