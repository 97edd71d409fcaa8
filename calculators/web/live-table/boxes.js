// Keys, and the boxes in which all that the GM and one seat say to each other travels. TweetNaCl does the
// cryptography: the browser's own is not there over plain HTTP.

import nacl from "../vendor/tweetnacl.js";
import { MESSAGE_BYTES } from "./limits.js";

/** Of messages and invitations. The boxes themselves never change, so that any two versions can say theirs. */
export const FORMAT = 1;
const KEY_BYTES = 32;
const NONCE_BYTES = 24;
const TOPIC_BYTES = 12;
/** Messages are padded to a multiple of this, so that a length gives away no name or figure. */
const BLOCK_BYTES = 256;
const KNOCK_BYTES = 1024;

/** @param {Uint8Array} bytes */
const asText = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} text */
const asBytes = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array[]} pieces */
function joined(...pieces) {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => {
    whole.set(piece, at);
    return at + piece.length;
  }, 0);
  return whole;
}

/**
 * @param {string} purpose
 * @param {Uint8Array} key
 */
const derived = (purpose, key) => nacl.hash(joined(key, new TextEncoder().encode(purpose)));

export function newKeys() {
  const { publicKey, secretKey } = nacl.box.keyPair();
  return { key: asText(publicKey), secret: asText(secretKey) };
}

export const newTopic = () => asText(nacl.randomBytes(TOPIC_BYTES));

/**
 * The folder of topics that the GM listens in.
 * @param {string} gmKey
 */
export const mailboxOf = (gmKey) => asText(derived("mailbox", asBytes(gmKey)).subarray(0, TOPIC_BYTES));

/**
 * Four digits that the GM and a player both see, to tell apart two who give one name.
 * @param {string} seatKey
 */
export function checkDigits(seatKey) {
  const [high, low] = derived("digits", asBytes(seatKey));
  return String((high * 256 + low) % 10_000).padStart(4, "0");
}

/** One direction between the GM and a seat. Only those two know its key, or its topic. */
export class Lane {
  #key;

  /**
   * @param {Uint8Array} shared
   * @param {string} direction So that a box which is sent back to its maker does not open.
   */
  constructor(shared, direction) {
    const bytes = derived(direction, shared);
    this.#key = bytes.slice(0, KEY_BYTES);
    this.name = asText(bytes.subarray(KEY_BYTES, KEY_BYTES + TOPIC_BYTES));
  }

  /** @param {object} message */
  seal(message) {
    const text = new TextEncoder().encode(JSON.stringify({ format: FORMAT, ...message }));
    const padded = new Uint8Array(Math.ceil(text.length / BLOCK_BYTES) * BLOCK_BYTES).fill(0x20);
    padded.set(text);
    const nonce = nacl.randomBytes(NONCE_BYTES);
    return joined(nonce, nacl.secretbox(padded, nonce, this.#key));
  }

  /**
   * Nothing, unless the other side made it.
   * @param {Uint8Array} box
   * @returns {Record<string, any> | undefined}
   */
  open(box) {
    if (box.length <= NONCE_BYTES || box.length > MESSAGE_BYTES) return undefined;
    const text = nacl.secretbox.open(box.subarray(NONCE_BYTES), box.subarray(0, NONCE_BYTES), this.#key);
    try {
      const message = text && JSON.parse(new TextDecoder().decode(text));
      return Number.isInteger(message?.format) ? message : undefined;
    } catch {
      return undefined;
    }
  }
}

/**
 * @typedef {{toGm: Lane, toSeat: Lane}} Lanes
 * @param {string} theirKey
 * @param {string} mySecret
 * @returns {Lanes}
 */
export function lanesBetween(theirKey, mySecret) {
  const shared = nacl.box.before(asBytes(theirKey), asBytes(mySecret));
  return { toGm: new Lane(shared, "to the GM"), toSeat: new Lane(shared, "to the seat") };
}

/**
 * The GM does not know a newcomer's key, so it goes in front of the box.
 * @param {string} seatKey
 * @param {Uint8Array} box
 */
export const asKnock = (seatKey, box) => joined(asBytes(seatKey), box);

/** @param {Uint8Array} bytes */
export function readKnock(bytes) {
  if (bytes.length <= KEY_BYTES + BLOCK_BYTES || bytes.length > KNOCK_BYTES) return undefined;
  return { key: asText(bytes.subarray(0, KEY_BYTES)), box: bytes.subarray(KEY_BYTES) };
}
