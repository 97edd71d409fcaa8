// One change: Python's form, what it would move, and saving it.

import { part } from "../calculator/parts.js";
import { button } from "../element.js";
import { tab } from "../storage/areas.js";
import { setAside } from "../storage/house-rules.js";
import { backLink, refusal, waiting } from "./desk.js";

/** @typedef {import("./desk.js").Desk} Desk */

/**
 * @param {Desk} desk
 * @param {string} target See `rulewright.house_editor.forms`.
 * @returns {Promise<void>}
 */
export async function openForm(desk, target) {
  const screen = desk.openScreen();
  const { html, refused } = await desk.ask("screen", { target });
  if (!screen.isConnected) return;
  if (refused)
    return screen.replaceChildren(
      refusal(refused),
      button("", "Retry", () => openForm(desk, target)),
      backLink(),
    );
  screen.innerHTML = html;
  const form = screen.querySelector("form");
  if (form) listen(desk, form, target);
  const first = screen.querySelector("form > h2 + label > input");
  if (first instanceof HTMLInputElement && (target.startsWith("numbers/") || !first.value)) {
    first.focus();
    first.select();
  } else part(screen, "h2").focus();
}

/**
 * @param {Desk} desk
 * @param {HTMLFormElement} form
 * @param {string} target
 */
function listen(desk, form, target) {
  const output = part(form, "[data-preview]");
  const draft = `house-form:${desk.game}`;
  const values = () => [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  if (tab.read(draft)?.target === target) refill(form, tab.read(draft).values);

  /** @param {string} action */
  async function preview(action) {
    const [sign, before] = [waiting("Working out what moves…"), JSON.stringify(desk.set)];
    output.replaceChildren(sign);
    sign.scrollIntoView({ block: "nearest" });
    const reply = await desk.ask("preview", { target, action, values: values() });
    if (!sign.isConnected) return;
    if (reply.refused) output.replaceChildren(refusal(reply.refused));
    else output.innerHTML = reply.html;
    output.focus({ preventScroll: true });
    output.scrollIntoView({ block: "nearest" });
    output.querySelector("[data-save]")?.addEventListener("click", () => {
      // Another tab has changed the set, and its change must not be lost.
      if (before !== JSON.stringify(desk.set)) return preview(action);
      if (!desk.save(reply.house_rules)) return;
      setAside.set(desk.game, reply.aside);
      tab.write(draft, undefined);
      desk.closeScreen();
    });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    preview(event.submitter?.getAttribute("value") ?? "save");
  };
  form.oninput = () => {
    output.replaceChildren();
    tab.write(draft, { target, values: values() });
  };
  part(form, "[data-close]").onclick = () => void tab.write(draft, undefined);
}

/**
 * Puts back what was typed before a reload, or a look at another page.
 * @param {HTMLFormElement} form
 * @param {string[][]} values
 */
function refill(form, values) {
  const sent = new URLSearchParams(values);
  for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (
    form.querySelectorAll("[name]:not([type=hidden])")
  )) {
    const texts = sent.getAll(control.name);
    if (["checkbox", "radio"].includes(control.type)) control.checked = texts.includes(control.value);
    else control.value = texts[0] ?? control.value;
  }
}
