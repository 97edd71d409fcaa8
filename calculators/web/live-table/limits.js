// What a table will take. docs/limits.md states these.

export const SEATS = 12;
/** People who wait to be admitted. */
export const WAITING = 12;
export const NAME_LENGTH = 40;
export const MESSAGE_BYTES = 512_000;
/** Of a character without its log. */
export const CHARACTER_BYTES = 100_000;
export const COMMAND_BYTES = 30_000;
/** Commands that one device keeps until the other has applied them. */
export const WAITING_COMMANDS = 200;
/** The latest lines of the log that players get. */
export const LOG_LINES = 30;

/** The step of all that is timed. What has not been confirmed is sent again after one. */
export const TICK_MS = 1000;
/** A quiet device says that it is still there. */
export const BEAT_TICKS = 4;
export const AWAY_TICKS = 14;

// Each is so many in a tick, and so many at once.
/** @type {[number, number]} */
export const MESSAGES_FROM_A_SEAT = [40, 120];
/** @type {[number, number]} */
export const COMMANDS_FROM_A_SEAT = [3, 20];
/** Each costs some milliseconds of arithmetic before it can be seen to be rubbish. @type {[number, number]} */
export const KNOCKS_FROM_STRANGERS = [15, 15];
