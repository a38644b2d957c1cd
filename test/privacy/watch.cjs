// Loaded first into a process, and into each of its threads and children. It notes every way out in a log, and blocks
// all but listening, starting Node itself, and the one socket that the test has allowed.
const childProcess = require("node:child_process");
const dgram = require("node:dgram");
const dns = require("node:dns");
const { appendFileSync } = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const net = require("node:net");

const { WATCH_LOG, WATCH_ALLOWS } = process.env;

/** `describe` gives nothing for a call that goes nowhere. */
function watch(object, method, describe) {
  const original = object[method];
  object[method] = function (...values) {
    const attempt = describe(...values.flat());
    if (attempt) appendFileSync(WATCH_LOG, `${attempt}\n`);
    if (attempt && !attempt.startsWith("listen") && attempt !== `connect ${WATCH_ALLOWS}`)
      throw new Error(`blocked: ${attempt}`);
    return original.apply(this, values);
  };
}

const placeOf = (first, second) => first?.path ?? first?.host ?? (typeof second === "string" ? second : first);
const program = (file) => file !== process.execPath && `start ${file}`;

// TLS, HTTP, fetch and WebSocket all come down to this one.
watch(net.Socket.prototype, "connect", (...values) => `connect ${placeOf(...values)}`);
watch(net.Server.prototype, "listen", (...values) => `listen ${placeOf(...values)}`);
for (const method of ["bind", "connect", "send"]) watch(dgram.Socket.prototype, method, () => "datagram");
for (const resolver of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  for (const method of Object.getOwnPropertyNames(resolver).filter((name) => /^(?:lookup|resolve|reverse)/.test(name)))
    watch(resolver, method, (name) => !(method === "lookup" && net.isIP(name)) && `look up ${name}`);
}
watch(childProcess.ChildProcess.prototype, "spawn", ({ file }) => program(file));
for (const method of ["spawnSync", "execFileSync", "execSync"]) watch(childProcess, method, program);
syncBuiltinESMExports();
