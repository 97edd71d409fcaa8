// The GM's controls for a table: its invitation, who asks to join, its seats, and what players are shown.

import { button } from "../element.js";
import { ROOT } from "../runtime/root.js";
import { tables, writePlace } from "../storage/tables.js";
import { encode } from "../vendor/uqr.js";
import { checkDigits, newTopic } from "./boxes.js";
import { forgetCopy } from "./copies.js";
import { linesIn, logList } from "./fight-parts.js";
import { invitationLink } from "./invitation.js";
import { SEATS } from "./limits.js";
import { buttons, field, fold, input, keyed, link, make, named, region, toggle, warning } from "./pieces.js";
import { bringTableIn, drawReveals } from "./running.js";
import { hostsOffer } from "./site.js";
import { relayForm, startTable } from "./starting.js";
import { claim } from "./tabs.js";

/**
 * @typedef {import("../storage/tables.js").Table} Table
 * @typedef {import("./gm.js").GmStatus} GmStatus
 * @typedef {import("../calculator/session.js").Session} Session
 * @typedef {Partial<GmStatus> & {hasNoRelay?: boolean}} Status
 */

/** Of those who were removed. One who is forgotten merely asks again. */
const REMOVED_KEPT = 200;

export class GmPanel {
  /** Where players reach the site. */
  #home = "";
  /** The fight on this page. @type {Session | undefined} */
  #session;
  #heading = make("summary", "rw-live-heading");
  #invitation = region("rw-live-invitation", drawInvitation);
  #seats = region("", this.#drawSeats.bind(this));
  #fight = region("", this.#drawFight.bind(this));
  #reveals = region("", drawReveals);
  #rolls = region("", (/** @type {import("./fight-parts.js").Line[]} */ lines) => [logList(lines)]);
  #settings = region("", this.#drawSettings.bind(this));
  #notices = region("", this.#drawNotices.bind(this));
  #body = make("details", "rw-live-body", this.#heading);
  element = Object.assign(make("section", "rw-live rw-live-gm"), { ariaLabel: "Table" });

  /**
   * @param {Table} table
   * @param {() => void} redraw
   */
  constructor(table, redraw) {
    this.table = table;
    this.#notices.element.role = "status";
    const regions = [this.#invitation, this.#seats, this.#fight, this.#reveals, this.#rolls, this.#settings];
    this.#body.append(...regions.map((it) => it.element));
    this.element.append(this.#notices.element, this.#body);
    hostsOffer()
      .catch(() => ({ home: ROOT.href }))
      .then(({ home }) => {
        this.#home = home;
        redraw();
      });
  }

  /** @param {boolean} isOpen */
  arrive(isOpen) {
    this.#body.open = isOpen;
  }

  /**
   * @param {Status} status
   * @param {Session | undefined} session Of the fight on this page.
   */
  draw({ seats = [], fight, rolls = {}, ...status }, session) {
    this.table = tables.read(this.table.key) ?? this.table;
    this.#session = session;
    const { key, door, relay, name, playersAct } = this.table;
    const away = seats.filter(({ isPresent }) => !isPresent).map(({ name }) => name);
    const count = seats.length
      ? `${seats.length - away.length} of ${seats.length} here`
      : "nobody has joined";
    const title = [`${name}: ${count}`, away.length && `Away: ${away.join(", ")}`]
      .filter(Boolean)
      .join(" · ");
    if (this.#heading.textContent !== title) this.#heading.textContent = title;
    const isOther = session !== undefined && session.openId !== this.table.fight;
    const differing = seats.filter(({ differs }) => differs).map(({ name }) => name);
    if (this.#home) this.#invitation.show(invitationLink({ gm: key, door, relay }, this.#home));
    this.#seats.show(seats);
    this.#fight.show(fight && { name: fight.name, address: fight.address }, playersAct);
    this.#reveals.show(this.table.fight, fight?.choices, this.table.seats);
    this.#rolls.show(linesIn(rolls));
    this.#settings.show(
      name,
      relay,
      tables.list().flatMap((it) => (it.key === key ? [] : [[it.key, it.name]])),
    );
    this.#notices.show(
      status,
      differing,
      isOther,
      Boolean(session) && this.#hasNewcomers(seats, fight, isOther),
    );
  }

  /**
   * Whether some seat's character is not in the fight on this page.
   * @param {GmStatus["seats"]} seats
   * @param {GmStatus["fight"]} fight
   * @param {boolean} isOther
   */
  #hasNewcomers(seats, fight, isOther) {
    const openings = isOther ? [{ joined: [""] }] : (fight?.choices?.openings ?? []);
    const joined = openings.flatMap((opening) => opening.joined);
    return openings.length > 0 && seats.some(({ sheet }) => sheet && !joined.includes(sheet.id));
  }

  /** @param {Partial<Table>} fields */
  #change(fields) {
    this.table = { ...(tables.read(this.table.key) ?? this.table), ...fields };
    if (!tables.write(this.table.key, this.table))
      this.#notices.element.append(
        warning("The browser’s storage is full or blocked, so nothing was changed."),
      );
  }

  /** @param {string} key */
  #remove(key) {
    const { seats, removed } = this.table;
    this.#change({
      seats: seats.filter((it) => it.key !== key),
      removed: [...removed, key].slice(-REMOVED_KEPT),
    });
    forgetCopy(key);
  }

  #showThisFight() {
    this.#session?.add({ kind: "save" });
    this.#change({ fight: this.#session?.openId ?? "" });
  }

  /**
   * These stay in view while the rest is folded.
   * @param {Status} status
   * @param {string[]} differing The names of those who have another version of the site.
   * @param {boolean} isOther Whether players are not shown the fight on this page.
   * @param {boolean} hasNewcomers
   */
  #drawNotices({ isConnected, isReplaced, hasNoRelay, waiting = [] }, differing, isOther, hasNewcomers) {
    const bringIn = () => {
      this.#showThisFight();
      if (this.#session) bringTableIn(this.#session, this.table.seats);
    };
    const offered = [
      hasNewcomers && button("rw-primary", "Bring the table in", bringIn),
      isOther && button("", "Show this fight to the table", () => this.#showThisFight()),
    ].filter(Boolean);
    return [
      hasNoRelay &&
        warning("This site names no relay, or cannot be reached. Type one under “Change the table”."),
      isConnected === false && warning("Trying to reach the relay. Play on: players catch up later."),
      isReplaced && warning("This table is running on another device. ", button("", "Run it here", claim)),
      differing.length > 0 &&
        warning(`On another version of this site: ${differing.join(", ")}. You and they should reload.`),
      waiting.length > 0 && make("ul", "rw-live-people", waiting.map(this.#drawCaller, this)),
      offered.length > 0 && buttons(offered),
    ];
  }

  /** @param {GmStatus["waiting"][number]} caller */
  #drawCaller({ key, name, isForeign }) {
    const isFull = this.table.seats.length >= SEATS;
    const why = isForeign
      ? "has another version of this site"
      : isFull && `must wait: a table has ${SEATS} seats`;
    const admit = () => {
      const others = this.table.seats.filter((it) => it.key !== key);
      if (others.length < SEATS) this.#change({ seats: [...others, { key, name }] });
    };
    const about = make("small", "", `${why || "asks to join"} · ${checkDigits(key)}`);
    const choices = [
      !why && button("rw-primary", "Admit", admit),
      button("rw-quiet", "Turn away", () => this.#remove(key)),
    ];
    return keyed(key, make("li", "", make("span", "rw-live-who", named(name), " ", about), buttons(choices)));
  }

  /** @param {GmStatus["seats"]} seats */
  #drawSeats(seats) {
    const items = seats.map(({ key, name, isPresent, isUnreadable, sheet }) => {
      const about = [isPresent ? "here" : "away", isUnreadable && "their character cannot be opened here"];
      const who = make(
        "span",
        "rw-live-who",
        named(name),
        " ",
        make("small", "", about.filter(Boolean).join(" · ")),
      );
      const remove = button("rw-quiet", "Remove", () => this.#remove(key), `Remove ${name}`);
      const opener = sheet && link(sheet.address, sheet.name, "rw-button");
      return keyed(key, make("li", "", who, buttons(opener, remove)));
    });
    return [items.length > 0 && Object.assign(make("ul", "rw-live-people", items), { ariaLabel: "Seats" })];
  }

  /**
   * @param {{name: string, address: string} | undefined} fight
   * @param {boolean} playersAct
   */
  #drawFight(fight, playersAct) {
    const stop = button("rw-quiet", "Stop showing it", () => this.#change({ fight: "" }));
    return [
      fight
        ? buttons(make("span", "", "Players see ", link(fight.address, fight.name)), stop)
        : make("p", "rw-live-help", "Players see no fight. Open one to show it to them."),
      toggle("Players take their own fighters’ actions", playersAct, (isOn) =>
        this.#change({ playersAct: isOn }),
      ),
    ];
  }

  /**
   * @param {string} name
   * @param {string} relay
   * @param {string[][]} others The key and the name of each other table.
   */
  #drawSettings(name, relay, others) {
    const box = input({
      value: name,
      maxLength: 40,
      onchange: () => this.#change({ name: box.value.trim() || name }),
    });
    return [
      fold(
        "Change the table",
        field("Table’s name", box),
        relayForm("Use this relay", relay, (relay) => this.#change({ relay })),
        make(
          "p",
          "rw-live-help",
          "A new link stops the old one from working. Those who have seats keep them.",
        ),
        buttons(
          button("rw-quiet", "Make a new link", () => this.#change({ door: newTopic() })),
          button("rw-quiet", "Make another table", () => startTable(relay)),
          others.map(([id, name]) =>
            button("rw-quiet", `Go to ${name}`, () => writePlace({ role: "gm", id })),
          ),
          button("rw-quiet", "Close the table", () => writePlace(undefined)),
        ),
        make("p", "rw-live-help", "A closed table keeps its link and its seats for next time."),
      ),
    ];
  }
}

/** @param {string} address */
function drawInvitation(address) {
  const box = input({ value: address, readOnly: true, dir: "ltr", onfocus: () => box.select() });
  const said = Object.assign(make("span", "rw-live-help"), { role: "status" });
  const copy = async () => {
    box.select();
    // Over plain HTTP there is only the older way.
    const isCopied = await (navigator.clipboard?.writeText(address).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    said.textContent = isCopied ? "Copied." : "Copy it from the box.";
  };
  return [
    make("div", "", field("Invitation", box), buttons(button("", "Copy", copy), said)),
    qrCode(address),
  ];
}

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: 3 });
  const canvas = Object.assign(make("canvas", ""), {
    width: size,
    height: size,
    role: "img",
    ariaLabel: "QR code",
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "black" : "white";
      pen.fillRect(x, y, 1, 1);
    }
  }
  return canvas;
}
