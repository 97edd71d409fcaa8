// While Python shows that chance is still at work, asks it to go on. Cancel is an edit that gets in between.

import { onSession } from "./arrival.js";

onSession((session, signal) => {
  const { element, view } = session.screen;
  const goOn = () => view.querySelector("[data-goes-on]") && session.edit(["go_on"]);
  element.addEventListener("rulewright:updated", goOn, { signal });
});
