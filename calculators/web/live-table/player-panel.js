// What a player sees of the table, beside their own sheet.

import { button } from "../element.js";
import { site } from "../storage/areas.js";
import { seats, writePlace } from "../storage/tables.js";
import { actionForm, actionsOn, wish } from "./actions.js";
import { checkDigits, newKeys } from "./boxes.js";
import { seatId } from "./copies.js";
import { fighterItem, fightersIn, headline, linesIn, logList, orderList } from "./fight-parts.js";
import { FollowedRules } from "./followed-rules.js";
import { WAITING_COMMANDS } from "./limits.js";
import { buttons, fold, keyed, link, make, region, toggle, warning } from "./pieces.js";
import { Post } from "./post.js";
import { claim, update } from "./tabs.js";

/**
 * @typedef {import("../storage/tables.js").Seat} Seat
 * @typedef {import("./actions.js").Offers} Offers
 * @typedef {import("./actions.js").Chosen} Chosen
 * @typedef {import("./fight-parts.js").Fighter} Fighter
 * @typedef {[id: string, name: string, isPresent: boolean]} Neighbour
 * @typedef {Partial<import("./player.js").PlayerStatus> & {hasNoRelay?: boolean}} Status
 */

const LATEST_LINES = 3;
const BUZZ_MS = 200;
const STANDINGS = {
  unconnected: "Trying to reach the relay. Your sheet still works, and what you do is sent later.",
  unanswered: "The GM is away. Your sheet still works, and what you do is sent later.",
  waiting: "Waiting for the GM to admit you.",
  removed: "The GM has not given you a seat, or has removed it.",
  seated: "",
};

export class PlayerPanel {
  /** The action whose form is open. @type {Chosen | undefined} */
  #chosen;
  #wasUp = false;
  #rules = new FollowedRules();
  #heading = Object.assign(make("summary", "rw-live-heading"), { ariaLive: "polite" });
  #call = button("rw-primary rw-live-call", "Your turn", () => this.#comeIntoView());
  #notices = region("", this.#drawNotices.bind(this));
  #order = region("", this.#drawOrder.bind(this));
  #form = region("", this.#drawForm.bind(this));
  #outcome = region("", drawOutcome);
  #log = region("", drawLog);
  #table = region("", this.#drawTable.bind(this));
  #body = make("details", "rw-live-body", this.#heading);
  element = Object.assign(make("section", "rw-live rw-live-player"), { ariaLabel: "Table" });

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.post = new Post(site, seat.gm);
    this.#notices.element.role = this.#outcome.element.role = "status";
    const regions = [this.#order, this.#form, this.#outcome, this.#log, this.#table];
    this.#body.append(...regions.map((it) => it.element));
    this.element.append(this.#notices.element, this.#rules.element, this.#body);
    new IntersectionObserver(
      ([{ isIntersecting }]) => this.#call.classList.toggle("is-needless", isIntersecting),
      {
        rootMargin: "-60px 0px 0px",
      },
    ).observe(this.#heading);
  }

  /** @param {boolean} isBesideSheet Elsewhere it is folded, so that a rule can be read. */
  arrive(isBesideSheet) {
    this.#body.open = isBesideSheet;
  }

  /**
   * @param {Status} status
   * @param {string | undefined} openCharacter The id of the saved character on this page.
   */
  draw({ standing = "unconnected", seen = {}, refusal, sheet, ...status }, openCharacter) {
    this.seat = seats.read(this.seat.gm) ?? this.seat;
    const [me, fighters] = [seatId(this.seat.key), fightersIn(seen)];
    const isUp = standing === "seated" && fighters.some(({ seat, isUp }) => isUp && seat === me);
    if (isUp && !this.#wasUp && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    this.#wasUp = isUp;
    if (isUp !== this.#call.isConnected) isUp ? this.element.append(this.#call) : this.#call.remove();
    this.element.classList.toggle("is-up", isUp);
    const round = seen.fight?.round;
    const title = isUp
      ? `Your turn${round ? ` · Round ${round}` : ""}`
      : headline(seen) || (seen.seats ? "At the table" : "Asking for a seat");
    if (this.#heading.textContent !== title) this.#heading.textContent = title;

    const waiting = this.post.waiting;
    const isActing = waiting.some((command) => command.do === "act");
    /** @type {Offers | undefined} */
    const offers = isActing ? undefined : seen.offers;
    const isOnOffer = actionsOn(offers, this.#chosen?.row ?? "").some(
      ({ id }) => id === this.#chosen?.action.id,
    );
    if (!isOnOffer) this.#chosen = undefined;
    /** @type {Neighbour[]} */
    const neighbours = standing === "seated" ? (seen.seats ?? []) : [];
    const other = openCharacter === this.seat.character ? undefined : openCharacter;
    const below = this.element.nextElementSibling;
    const top = scrollY > 0 ? (below?.getBoundingClientRect().top ?? 0) : 0;
    this.#notices.show(standing, status, other);
    this.#order.show(fighters, offers, neighbours);
    this.#form.show(this.#chosen, offers?.turn, fighters.find(({ row }) => row === this.#chosen?.row)?.name);
    this.#outcome.show(isActing || standing !== "seated" ? waiting.length : 0, refusal);
    this.#log.show(linesIn(seen));
    this.#table.show(
      neighbours,
      openCharacter === this.seat.character ? "" : sheet,
      this.seat.rollsPrivately,
    );
    this.#rules.follow(this.seat, standing === "seated" ? seen.rules : undefined);
    // The sheet must not move under a finger when the panel above it grows, and Safari does not see to that.
    if (below && top < 0) scrollBy(0, below.getBoundingClientRect().top - top);
  }

  #comeIntoView() {
    this.#body.open = true;
    this.element.scrollIntoView();
    this.#heading.focus({ preventScroll: true });
  }

  /** @param {Partial<Seat>} fields */
  #change(fields) {
    seats.write(this.seat.gm, { ...this.seat, ...fields });
  }

  /**
   * @param {import("./guest.js").Standing} standing
   * @param {Status} status
   * @param {string | undefined} other The id of a character that is open here, and is not the one at the table.
   */
  #drawNotices(standing, { differs, isReplaced, problem }, other) {
    const askAgain = () => {
      this.post.forget();
      this.#change(newKeys());
    };
    return [
      STANDINGS[standing] && !isReplaced && warning(STANDINGS[standing]),
      standing === "waiting" &&
        make("p", "", `The GM sees the number ${checkDigits(this.seat.key)} by your name.`),
      standing === "removed" && buttons(button("", "Ask again", askAgain)),
      differs && warning("You and the GM have different versions of this site. Both of you should reload."),
      isReplaced && warning("Your seat is open on another device. ", button("", "Use it here", claim)),
      problem && warning(problem),
      other &&
        buttons(button("", "Play this character at the table", () => this.#change({ character: other }))),
    ];
  }

  /**
   * @param {Fighter[]} fighters
   * @param {Offers | undefined} offers
   * @param {Neighbour[]} neighbours
   */
  #drawOrder(fighters, offers, neighbours) {
    const me = seatId(this.seat.key);
    /**
     * @param {string} row
     * @param {string} [name]
     */
    const offered = (row, name, look = "") =>
      actionsOn(offers, row).map((action) => {
        const choose = () => offers && this.#choose(offers, { row, action });
        return keyed(
          `${row} ${action.id}`,
          button(look, action.label, choose, name && `${action.label}: ${name}`),
        );
      });
    const items = fighters.map((fighter) => {
      const isAway = neighbours.some(([id, , isPresent]) => id === fighter.seat && !isPresent);
      const own = fighter.seat === me;
      const isAlly = Boolean(fighter.gauges);
      const on = own ? [] : offered(fighter.row, fighter.name, isAlly ? "rw-quiet" : "");
      // A phone has no room for several pools beside a button.
      const gauges = on.length > 0 && isAlly && fighter.gauges?.length !== 1 ? [] : fighter.gauges;
      return fighterItem(
        { ...fighter, gauges },
        own ? "you" : isAway && "away",
        on.length > 0 && buttons(on),
      );
    });
    const own = fighters
      .filter(({ seat }) => seat === me)
      .flatMap(({ row, name }) => offered(row, name, "rw-quiet"));
    const all = [...own, ...offered("", "", "rw-primary")];
    return [orderList(items), all.length > 0 && buttons(all)];
  }

  /**
   * @param {Offers} offers
   * @param {Chosen} chosen
   */
  #choose(offers, chosen) {
    // A player has no Undo, so a slip of the finger must not be an attack.
    this.#chosen = chosen.action.asks.length || chosen.action.rolls ? chosen : undefined;
    if (!this.#chosen) this.post.add(wish(offers, chosen, {}));
    update();
    // Not a box of text, which would bring up a phone's keyboard for an answer that seldom changes.
    /** @type {HTMLElement | null} */
    const next = this.#form.element.querySelector(":is(input, select):invalid, .rw-primary");
    next?.focus();
  }

  /**
   * @param {Chosen | undefined} chosen
   * @param {string | undefined} turn
   * @param {string | undefined} target
   */
  #drawForm(chosen, turn = "", target = "") {
    if (!chosen) return [];
    const close = () => {
      this.#chosen = undefined;
      update();
      this.#heading.focus({ preventScroll: true });
    };
    /** @param {Record<string, string | boolean>} asked */
    const send = (asked) => {
      this.post.add(wish({ turn }, chosen, asked));
      close();
    };
    const { label } = chosen.action;
    return [actionForm(chosen.action, target ? `${label}: ${target}` : label, send, close)];
  }

  /**
   * @param {Neighbour[]} neighbours
   * @param {string | undefined} sheet Its address, unless it is on this page.
   * @param {boolean | undefined} rollsPrivately
   */
  #drawTable(neighbours, sheet, rollsPrivately = false) {
    const names = neighbours.map(([, name, isPresent]) => (isPresent ? name : `${name} (away)`));
    const away = neighbours.filter(([, , isPresent]) => !isPresent).map(([, name]) => name);
    return [
      away.length > 0 && make("p", "rw-live-help", `Away: ${away.join(", ")}`),
      sheet && buttons(link(sheet, "My sheet", "rw-button")),
      fold(
        "People and settings",
        names.length > 0 && make("p", "", names.join(", ")),
        toggle("Only the GM sees the rolls on my sheet", rollsPrivately, (isOn) =>
          this.#change({ rollsPrivately: isOn }),
        ),
        buttons(button("rw-quiet", "Leave the table", () => writePlace(undefined))),
        make("p", "rw-live-help", "Your seat is kept. The same invitation brings you back."),
      ),
    ];
  }
}

/**
 * @param {number} unsent
 * @param {string | undefined} refusal
 */
function drawOutcome(unsent, refusal) {
  return [
    unsent >= WAITING_COMMANDS && warning("No more can wait, so further rolls stay on your sheet."),
    unsent > 0 ? make("p", "rw-live-help", `On the way to the GM: ${unsent}`) : refusal && warning(refusal),
  ];
}

/** @param {import("./fight-parts.js").Line[]} lines */
function drawLog(lines) {
  const earlier = lines.slice(LATEST_LINES);
  return [logList(lines.slice(0, LATEST_LINES)), earlier.length > 0 && fold("Earlier", logList(earlier))];
}
