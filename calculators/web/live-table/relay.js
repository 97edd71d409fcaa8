// The connection to an MQTT broker. Nothing relies on it to keep, order or deliver a message, so any broker will do.

import { connect } from "../vendor/mqtt.js";
import { newTopic } from "./boxes.js";

const TOPICS = "rulewright";
const KEEPALIVE_SECONDS = 10;
const CONNECT_MS = 5000;

export class Relay {
  /** @type {Map<string, (bytes: Uint8Array) => void>} */
  #listeners = new Map();
  #client;

  /**
   * @param {string} address
   * @param {string} mailbox The folder of topics that this device listens in. It is also the user's name, unless
   *   the address has one, so that a broker can keep each device to its own folder.
   * @param {number} tickMs
   * @param {() => void} changed Told when it has connected, and when it has lost the broker.
   */
  constructor(address, mailbox, tickMs, changed) {
    this.mailbox = mailbox;
    this.#client = connect(address, {
      clientId: newTopic(),
      username: mailbox,
      keepalive: KEEPALIVE_SECONDS,
      connectTimeout: CONNECT_MS,
      // Spread out, so that a broker which restarts does not get everyone back at once.
      reconnectPeriod: tickMs * (1 + Math.random()),
      reconnectOnConnackError: true,
      queueQoSZero: false,
      resubscribe: false,
      forceNativeWebSocket: true,
    });
    this.#client.on("connect", () => {
      for (const topic of this.#listeners.keys()) this.#client.subscribe(topic);
      changed();
    });
    this.#client.on("close", changed);
    this.#client.on("error", () => {}); // It closes too, and then tries again.
    this.#client.on("message", (topic, bytes) => this.#listeners.get(topic)?.(bytes));
  }

  get isConnected() {
    return this.#client.connected;
  }

  /**
   * @param {string} name A topic in its own mailbox.
   * @param {(bytes: Uint8Array) => void} listener
   */
  listen(name, listener) {
    const topic = `${TOPICS}/${this.mailbox}/${name}`;
    this.#listeners.set(topic, listener);
    if (this.isConnected) this.#client.subscribe(topic);
  }

  /** @param {string} name */
  ignore(name) {
    const topic = `${TOPICS}/${this.mailbox}/${name}`;
    this.#listeners.delete(topic);
    if (this.isConnected) this.#client.unsubscribe(topic);
  }

  /**
   * @param {string} mailbox
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  send(mailbox, name, bytes) {
    // MQTT.js takes any bytes, though its types name only Node's.
    if (this.isConnected) this.#client.publish(`${TOPICS}/${mailbox}/${name}`, /** @type {Buffer} */ (bytes));
  }

  close() {
    this.#listeners.clear();
    this.#client.end(!this.isConnected);
  }
}
