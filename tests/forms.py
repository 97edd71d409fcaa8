"""Using a calculator in the browser as a reader does: by clicking and typing."""

from playwright.sync_api import expect

from rulecalc.language.values import TYPED_IN
from rulecalc.model.form import ChoiceInput, PointsInput, RowsInput, ToggleInput
from rulecalc.view.markup import as_id

# Counts questions put to Python and not yet answered, so that a test can wait for the page to be current.
COUNT_QUESTIONS = """
    window.unanswered = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (question) {
        if (!question.request) return post.call(this, question);
        const count = ({ data }) => "progress" in data || "ahead" in data || setTimeout(() => unanswered--);
        if (!this.counted) this.addEventListener("message", count);
        this.counted = true;
        unanswered++;
        post.call(this, question);
    };
"""


def settle(page):
    page.wait_for_function("unanswered === 0 && document.querySelector('[data-live]')", polling=5)


def open_live(page, url):
    page.goto("about:blank")
    page.goto(url)
    settle(page)
    return page


def press(page, name, exact=True):
    page.get_by_role("button", name=name, exact=exact).first.click()
    settle(page)


def fill(page, name, text):
    page.locator(f'[name="{name}"], [name][data-for="{name}"]').first.fill(str(text))
    settle(page)


def value(page, name):
    return page.locator(f'[data-value="{name}"]').last


def show_form(page):
    """Something finished opens on its play view."""
    if page.locator(".rw-play").count():
        press(page, "Edit")
    return page


def go_to_step(page, name):
    page.locator(".rw-step", has_text=name).click()
    settle(page)


def name_it(page, name):
    page.locator("[data-types=rename]").fill(name)
    settle(page)


def unfold(page, summary):
    page.locator("[data-calculator] summary", has_text=summary).first.click()
    settle(page)


def shared_link(page):
    press(page, "Copy link")
    expect(page.get_by_role("alert").filter(has_text="copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def import_file(page, content):
    with page.expect_file_chooser() as chooser:
        if not page.locator(".rw-library[open]").count():
            page.locator(".rw-library summary").click()
        page.get_by_role("button", name="Import a file").click()
    chooser.value.set_files({"name": "saved.json", "mimeType": "application/json", "buffer": content})


def build(page, calculator, answers):
    """Enters a builder's answers, step by step."""
    for at, step in enumerate(calculator.steps):
        if at:
            press(page, f"Next: {step.name}")
        _enter_all(page, calculator, page.locator(".rw-entry"), "", step.form.inputs, answers)


def _enter_all(page, calculator, holder, place, fields, answers):
    for field in (field for field in fields if field.id in answers):
        name = place + field.id
        control = page.locator("#" + as_id(f"rw.{calculator.id}.field.{name}"))
        if not control.count():
            holder.locator(f'[data-fold^="drawer:{place}"]:not([open]) > summary').last.click()
            settle(page)
        _enter(page, calculator, control, name, field, answers[field.id])


def _enter(page, calculator, control, name, field, answer):
    match field:
        case RowsInput():
            for key, row in answer.items() if field.loop else enumerate(answer, 1):
                rows = control.locator(":scope > .rw-rows > [id], :scope > .rw-rows > * > .rw-row-button")
                if not field.loop and rows.count() < key:
                    press(page, field.add)
                row_id = "" if field.loop else rows.nth(key - 1).get_attribute("id").rpartition(as_id("#"))[2]
                dotted = f"{name}.{key}" if field.loop else f"{name}.#{row_id}"
                heading = page.locator("#" + as_id(f"rw.{calculator.id}.row.{dotted}"))
                if heading.get_attribute("aria-expanded") == "false":
                    heading.click()
                    settle(page)
                _enter_all(page, calculator, control, f"{dotted}.", field.form.inputs, row)
        case PointsInput():
            for key, amount in answer.items():
                fill(page, f"{name}.{key}", amount)
        case ChoiceInput():
            for option in answer if isinstance(answer, list) else [answer]:
                _choose(page, control, str(option))
        case ToggleInput():
            control.get_by_role("checkbox").set_checked(str(answer).lower() == "true")
        case _:
            fill(page, name, answer)
    settle(page)


def _choose(page, control, option):
    if (closed := control.locator(".rw-picker:not([open]) > summary")).count():
        closed.click()
        settle(page)
    if option.startswith(TYPED_IN):
        control.locator("[data-other]").fill(option.removeprefix(TYPED_IN))
        control.get_by_role("button", name="Add").click()
    else:
        control.locator(f'input[value="{option}"]').click()
    settle(page)
