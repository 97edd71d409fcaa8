"""Everything in a calculator that changes with its answers."""

from rulecalc.model.calculator import Step
from rulecalc.results.readout import headlines
from rulecalc.view.action_buttons import action_buttons, loose_actions
from rulecalc.view.chance import finish_panel
from rulecalc.view.chat import chat_drawer
from rulecalc.view.comparing import comparison, pin_button
from rulecalc.view.context import ViewContext, button
from rulecalc.view.dock import dock
from rulecalc.view.draws import generate_button
from rulecalc.view.figures import results
from rulecalc.view.forms import inputs
from rulecalc.view.headlines import answer_bar
from rulecalc.view.markup import Content, Html, el, join
from rulecalc.view.messages import messages
from rulecalc.view.play import is_playing, name_box, play_view
from rulecalc.view.readings import rests_on
from rulecalc.view.sheet import sheet
from rulecalc.view.steps import current_step, step_list, step_of, step_turns


def draw(context: ViewContext, name: str) -> Html:
    calculator, filled = context.calculator, context.filled
    filled.run.renew_steps()
    if is_playing(context):
        return join([play_view(context, name)])
    step = current_step(context) if calculator.steps else None
    context.headlines = headlines(calculator, filled, [*([step.form] if step else []), calculator.own_form])
    bar = answer_bar(context, name)
    context.elsewhere |= {link.text for block in calculator.sheet for link in block.show if not step}
    unplaced = [
        problem for problem in context.problems_at("") if step_of(calculator, problem) in (None, step)
    ]
    said = messages(context, unplaced, context.id("field"))
    entry = _step(context, step, said) if step else [inputs(context, filled, calculator.form.inputs), said]
    own_results = results(context, filled, calculator.own_form) if not (step and calculator.sheet) else None
    form = el(
        "form.entry" if step and step.id not in context.state.prompted else "form.entry.prompted",
        name_box(context, name),
        finish_panel(context, name, step),
        _taker(context),
        generate_button(context),
        entry,
        tabindex=-1,
        method="dialog",
        autocomplete="off",
    )
    side = el(
        "div.side",
        comparison(context),
        sheet(context, name, "edit") if calculator.sheet else action_buttons(context, loose_actions(filled)),
        own_results,
        el("div.sharing", pin_button(context), chat_drawer(context, name)),
        rests_on(context),
    )
    return join([bar, el("div.columns", form, side), dock(context, is_playing=False)])


def _taker(context: ViewContext) -> Content:
    if not (takes := context.filled.form.takes):
        return None
    label = takes[0].label or "Fill in from Saved"
    return el("div.buttons", button(label, "show", "take", "", identity=context.id("take")))


def _step(context: ViewContext, step: Step, said: Content) -> Content:
    calculator, filled = context.calculator, context.filled
    advice = filled.say(step.help)
    title = el("span", step.name, role="heading", aria_level=2, id=context.id("step"), tabindex=-1)
    fields = list(step.form.inputs)
    if step is calculator.steps[-1]:  # Inputs in no step need a place, unless the sheet gives them one.
        on_sheet = {link.text for block in calculator.sheet if block.edit for link in block.show}
        fields += [field for field in calculator.own_form.inputs if field.id not in on_sheet]
    context.step = step
    asked = inputs(context, filled, fields, step.id)
    context.step = None
    return [
        step_list(context),
        el("p.step-name", title, " ", context.rule_link(step.rule)),
        advice and el("p.help", advice),
        asked,
        said,
        results(context, filled, step.form),
        step_turns(context),
    ]
