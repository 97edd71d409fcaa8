// What the live table's scripts need of a browser. Import it before them.

import { WebSocket } from "ws";

Object.assign(globalThis, { self: globalThis, WebSocket });
globalThis.navigator ??= {};
