// The page's side of every_control.py.

{
  const CONTROLS = "button, summary, select, [type=checkbox], [type=radio], [role=button], label.md-icon";
  const HOLDERS = "[popover], dialog, .rw-dock, .rw-play, .rw-library, .rw-notice, form, header";
  // A button that is pressed before its box is filled in may ask for that, which is no failure.
  const ASKS = /^(Fill in|Waiting for|Enter|Choose) |^[^.]*: choose /;

  const offered = () =>
    [...document.querySelectorAll(CONTROLS)].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        !control.matches(":disabled, [aria-disabled=true], [inert] *"),
    );

  /** What a control does, without the row, option or key that it does it to. */
  const jobOf = (control) => {
    const { dataset, parentElement } = control;
    if (control.matches("summary"))
      return parentElement.dataset.fold?.split(":")[0] ?? parentElement.className;
    if (dataset.do?.startsWith("[")) {
      const [verb, name = ""] = JSON.parse(dataset.do);
      return `${verb} ${String(name)
        .split(/[./]/)
        .at(-1)
        .replace(/.*[\d#].*/, "")}`;
    }
    const job = dataset.tool ?? dataset.do ?? dataset.nudge ?? Object.keys(dataset).join();
    if (job || control.matches("input, select")) return job;
    return (control.ariaLabel ?? control.textContent).trim().split(/[\s:]/)[0];
  };

  const kindOf = (control) => {
    const holder = control.closest(HOLDERS);
    const place = holder?.classList[0] ?? holder?.tagName ?? "page";
    return [place, control.type ?? control.tagName, control.classList[0], jobOf(control)].join(" ");
  };

  const nameOf = (control) => {
    const labels = control.ariaLabelledByElements ?? control.labels ?? [];
    const own = control.matches("select") ? "" : control.textContent;
    return (
      control.ariaLabel ||
      [...labels].map((it) => it.textContent).join("") ||
      own ||
      control.title
    ).trim();
  };

  /** What would stop someone who has only a keyboard, or a screen reader. A stepper's keys are the arrows. */
  const barriersIn = (control) =>
    [
      !/[\p{L}\p{N}]/u.test(nameOf(control)) && "has no name",
      control.tabIndex < 0 && !control.matches("[data-nudge]") && "cannot be reached by Tab",
    ].filter(Boolean);

  const pause = () => new Promise((resume) => setTimeout(resume, 3));

  window.kindsOffered = () => [...new Set(offered().map(kindOf))];

  window.pressOneOfKind = async ([kind, pick, times]) => {
    window.print = () => {};
    const alike = offered().filter((control) => kindOf(control) === kind);
    const control = alike[Math.floor(pick * alike.length)];
    const [barriers, address] = [barriersIn(control.control ?? control), location.pathname];
    control.focus();
    for (let time = 0; time < times; time++) {
      if (control.matches("select")) {
        control.selectedIndex = (control.selectedIndex + 1) % control.length;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      } else Object.assign(control, { isTappedAgain: time > 0 }).click();
    }
    control.isTappedAgain = false;
    for (let quiet = 0; quiet < 2; quiet++) {
      await pause();
      if (window.unanswered > 0 || document.body.hasAttribute("data-loading")) quiet = -1;
    }
    const failures = document.querySelectorAll("[data-failed], .rw-notice.rw-is-illegal");
    if (document.activeElement === document.body && location.pathname === address)
      barriers.push("drops the focus");
    const said = [...failures].map((it) => it.textContent.slice(0, 200));
    return [said.filter((text) => !ASKS.test(text)), barriers];
  };
}
