// The sets that are kept, what the one in force changes, and what can be done with it as a whole.

import { asBase64, download } from "../calculator/files.js";
import { part } from "../calculator/parts.js";
import { MESSAGE_LENGTH } from "../download.js";
import { button, element } from "../element.js";
import { ROOT } from "../runtime/root.js";
import { houseSets, inForce, setsFor, unusedName, useBook } from "../storage/house-rules.js";
import { newId } from "../storage/ids.js";
import { readingsInLink, readReadings } from "../storage/readings.js";
import { refusal, waiting } from "./desk.js";
import { drawOffer, drawUndo } from "./offer.js";

/** @typedef {import("./desk.js").HouseSet} HouseSet */

export class Home {
  /** @type {string | undefined} */
  #drawn;
  #listed = "";
  /** @type {Promise<{link?: string, refused?: string}> | undefined} */
  #summary;

  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.name = /** @type {HTMLInputElement} */ (part(desk.home, "[data-rename]"));
    const chooser = /** @type {HTMLInputElement} */ (part(desk.home, "[type=file]"));
    /** @type {Record<string, (set: HouseSet) => unknown>} */
    const commands = {
      link: () => this.#copyLink(),
      file: downloadSet,
      folder: () => this.#downloadFolder(),
      duplicate: (set) => desk.save({ ...set, id: newId(), name: unusedName(desk.game, set.name) }),
      delete: (set) => this.#delete(set),
      new: () => desk.save(desk.blankSet()) && scrollTo(0, 0),
      open: () => chooser.click(),
    };
    for (const command of /** @type {NodeListOf<HTMLElement>} */ (desk.home.querySelectorAll("[data-do]")))
      command.onclick = () => commands[command.dataset.do ?? ""](desk.set);
    this.name.onchange = () => desk.use({ ...desk.set, name: this.name.value.trim() || desk.set.name });
    chooser.onchange = () => this.#openFile(chooser);
    drawUndo(part(desk.home, "[data-undo]"), desk.game);
  }

  draw() {
    const { home, game } = this.desk;
    const set = inForce(game);
    this.#drawSets(set);
    part(home, "[data-in-force]").hidden = !set;
    part(home, "[data-without-set]").hidden = !!set;
    if (this.#drawn === JSON.stringify(set ?? null)) return;
    this.#drawn = JSON.stringify(set ?? null);
    this.name.value = set?.name ?? "";
    const sign = waiting("Working out what differs…");
    part(home, "[data-summary]").replaceChildren(sign);
    // With no set, this only starts the editor while the reader chooses what to change.
    this.#summary = this.desk.ask("summary").then((reply) => {
      if (!sign.isConnected) return reply;
      if (reply.refused) {
        this.#drawn = undefined;
        sign.replaceWith(
          refusal(reply.refused),
          button("", "Retry", () => this.draw()),
        );
      } else {
        sign.outerHTML = reply.html;
        for (const [id, value] of Object.entries(reply.numbers))
          home.querySelector(`[data-number="numbers/${id}"]`)?.replaceChildren(value);
      }
      return reply;
    });
  }

  /** @param {HouseSet | undefined} chosen */
  #drawSets(chosen) {
    const { desk } = this;
    const sets = setsFor(desk.game).sort((one, other) => one.name.localeCompare(other.name));
    const holder = part(desk.home, "[data-sets]");
    const listed = JSON.stringify(sets.map(({ id, name }) => [id, name]));
    if (listed !== this.#listed) {
      this.#listed = listed;
      const options = [{ id: "", name: "The book" }, ...sets].map(({ id, name }) => {
        const radio = Object.assign(element("input", ""), { type: "radio", name: "in-force", value: id });
        radio.onchange = () => {
          const set = setsFor(desk.game).find((one) => one.id === id);
          return set ? desk.use(set) : useBook(desk.game);
        };
        return element("li", "", element("label", "rw-house-option", radio, name));
      });
      const list = element("ul", "rw-house-many", ...options);
      holder.replaceChildren(
        element("fieldset", "rw-house-question", element("legend", "", "In force"), list),
      );
      holder.hidden = sets.length === 0;
    }
    for (const radio of holder.querySelectorAll("input")) radio.checked = radio.value === (chosen?.id ?? "");
  }

  async #copyLink() {
    const { link, refused } = (await this.#summary) ?? {};
    if (!link) return this.desk.say(refused ?? "");
    const readings = readReadings(this.desk.game);
    const { href } = new URL(
      Object.keys(readings).length > 0 ? `${link}&${readingsInLink(readings)}` : link,
      ROOT,
    );
    const isLong = href.length > MESSAGE_LENGTH;
    const advice = isLong ? " It is too long for a message in Discord, so send the file there." : "";
    const offer = isLong ? [button("", "Download the file", () => downloadSet(this.desk.set))] : [];
    try {
      await navigator.clipboard.writeText(href);
      const words = "The link is copied. Send it to your players, and send a new one after any change.";
      this.desk.say(words + advice, ...offer);
    } catch {
      const box = Object.assign(element("textarea", ""), { value: href, readOnly: true, ariaLabel: "Link" });
      this.desk.say(`Copy the link from this box.${advice}`, box, ...offer);
      box.select();
    }
  }

  async #downloadFolder() {
    const { name, zip, not_applied, refused } = await this.desk.ask("folder");
    if (refused) return this.desk.say(refused);
    Object.assign(element("a", ""), {
      href: `data:application/zip;base64,${zip}`,
      download: `${name}.zip`,
    }).click();
    this.desk.say(
      `Unpack it into a site’s rules-data folder.${not_applied ? " What is not applied is left out." : ""}`,
    );
  }

  /** @param {HouseSet} set */
  #delete(set) {
    const { desk } = this;
    useBook(desk.game);
    houseSets.writeText(set.id, undefined);
    const undo = () => desk.use(set) && desk.notice.replaceChildren();
    desk.say(`Deleted “${set.name}”.`, button("", "Undo delete", undo));
  }

  /** @param {HTMLInputElement} chooser */
  async #openFile(chooser) {
    // One byte past the limit is enough for the engine to refuse it.
    const content = chooser.files?.[0]?.slice(0, Number(this.desk.root.dataset.largestFile) + 1);
    chooser.value = "";
    const file = content && (await asBase64(content).catch(() => undefined));
    if (file === undefined) return this.desk.say("That file could not be read.");
    history.pushState(null, "", "#opened=file");
    this.offer({ file });
  }

  /** @param {import("./offer.js").Source} source */
  offer(source) {
    const { desk } = this;
    drawOffer(desk.openScreen(), desk.game, source, () => {
      drawUndo(part(desk.home, "[data-undo]"), desk.game);
      desk.closeScreen();
    });
  }
}

/** @param {HouseSet} set */
function downloadSet(set) {
  download(set.name.slice(0, 60), `${JSON.stringify({ ...set, version_of: undefined }, null, 2)}\n`);
}
