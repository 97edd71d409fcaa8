// The broker of `rulewright serve --table`: Aedes, behind a WebSocket server that sets the limits.
// It says one line of JSON when it is listening, or cannot, and ends when its input is closed.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const CONNECTIONS = 200;
const CONNECTIONS_FROM_ONE_ADDRESS = 40;
const SUBSCRIPTIONS = 32;
const PACKET_BYTES = 520_000;
/** A device that sends more than this in a second is cut off. A GM with a full table sends a tenth of it. */
const PACKETS_A_SECOND = 1000;
const BYTES_A_SECOND = 8_000_000;
/** No wildcards, so that a device hears only the topics that it knows. */
const TOPIC = /^[^#+$]{1,200}$/;

const [modules, host, port, sitePort] = process.argv.slice(2);
const require = createRequire(join(modules, "any.js"));
/** @type {typeof import("aedes")} */
const { Aedes } = await import(pathToFileURL(require.resolve("aedes")).href);
/** @type {typeof import("ws")} */
const { WebSocketServer, createWebSocketStream } = require("ws");
/** @type {typeof import("uqr")} */
const { renderANSI } = require("uqr");

/** @typedef {{packets: number, bytes: number, address?: string}} Use */
/** @type {Map<unknown, Use>} */
const uses = new Map();
setInterval(() => {
  for (const use of uses.values()) use.packets = use.bytes = 0;
}, 1000);

const broker = await Aedes.createBroker({
  authorizePublish(client, packet, done) {
    const use = uses.get(client?.conn);
    const isFlood = !use || ++use.packets > PACKETS_A_SECOND || packet.payload.length > PACKET_BYTES;
    // Nothing is kept, so memory cannot be filled.
    packet.retain = false;
    done(isFlood || !TOPIC.test(packet.topic) ? new Error("Refused") : null);
  },
  authorizeSubscribe(client, subscription, done) {
    const hasRoom = Object.keys(Reflect.get(client, "subscriptions")).length < SUBSCRIPTIONS;
    done(null, client.clean && hasRoom && TOPIC.test(subscription.topic) ? subscription : null);
  },
  // A phone that has gone to sleep must not hold up the others.
  drainTimeout: 2000,
});

const server = createServer((_, response) => response.writeHead(426).end("This is a table's relay.\n"));
server.maxConnections = CONNECTIONS;
new WebSocketServer({ server, maxPayload: PACKET_BYTES })
  .on("error", () => {}) // The server's own handler reports it.
  .on("connection", (socket, request) => {
    const use = { packets: 0, bytes: 0, address: request.socket.remoteAddress };
    const others = [...uses.values()].filter(({ address }) => address === use.address);
    if (others.length >= CONNECTIONS_FROM_ONE_ADDRESS) return socket.terminate();
    const stream = createWebSocketStream(socket);
    uses.set(stream, use);
    socket.on("close", () => uses.delete(stream));
    socket.on("message", (/** @type {Buffer} */ data) => {
      use.bytes += data.length;
      if (use.bytes > BYTES_A_SECOND) socket.terminate();
    });
    broker.handle(stream, request);
  });

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  console.log(JSON.stringify({ error: error.code ?? error.message }));
  process.exit(1);
});
server.listen(Number(port), host, () => {
  const sites = homeAddresses().map((address) => `http://${address}:${sitePort}/`);
  console.log(JSON.stringify({ sites, code: sites.length ? renderANSI(sites[0]) : "" }));
});
process.stdin.on("end", () => process.exit()).resume();
process.on("SIGINT", () => {}); // Ctrl+C reaches its parent too, which then closes the input.

/** This machine's addresses. Home routers give out 192.168, and containers and VPNs mostly do not. */
function homeAddresses() {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const outward = all.filter(({ family, internal }) => family === "IPv4" && !internal);
  const rank = (/** @type {string} */ address) => Number(!address.startsWith("192.168."));
  return outward.map(({ address }) => address).sort((one, other) => rank(one) - rank(other));
}
