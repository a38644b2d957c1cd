import { execFileSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { chownSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../src/store/open.ts";
import { parseAddress } from "../../src/store/postgres/address.ts";
import { clusterFolder, postgresPrograms, removeCluster, startCluster } from "../support/postgres-cluster.ts";
import { PAIR } from "./support.ts";

test.for([
  ["postgres://anna@db.test/x", {}, "verify-full"],
  ["postgres://anna@192.0.2.1/x?sslmode=require&uselibpqcompat=true", {}, "verify-full"],
  ["postgres://127.0.0.1.db.test/x", {}, "verify-full"],
  ["postgres://localhost/x?host=db.test", {}, "verify-full"],
  ["postgres:///x", { PGHOST: "db.test" }, "verify-full"],
  ["postgres://localhost/x", { PGSSLMODE: "prefer" }, "verify-full"],
  ["postgres://db.test/x?sslmode=disable", {}, "disable"],
  ["postgres://anna:pw@/x?host=/run/postgresql", { PGSSLMODE: "require" }, "disable"],
  ...["localhost", "127.0.0.2:5433", "[::1]"].map((host) => [`postgres://${host}/x`, {}, null]),
])("%s with %j has the TLS mode %s", ([url, variables, mode]) => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ["PGHOST", "PGSSLMODE"]) vi.stubEnv(name, variables[name]);
  expect(new URLSearchParams(parseAddress(url).connectionString.split("?")[1]).get("sslmode")).toBe(mode);
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("a server under another name than localhost is used only with TLS and its own certificate", async (context) => {
  context.skip(!postgresPrograms(), "needs PostgreSQL from Debian");
  const [folder, port] = [clusterFolder(), await freePort()];
  onTestFinished(() => removeCluster(folder));
  const [certificate, key] = ["db.crt", "db.key"].map((name) => join(folder, name));
  const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=db.test".split(" ");
  execFileSync("openssl", [...request, "-out", certificate, "-keyout", key], { stdio: "ignore" });
  const files = `-c ssl_cert_file=${certificate} -c ssl_key_file=${key}`;
  startCluster(folder, `-c listen_addresses=127.0.0.1 -p ${port} -c fsync=off -c synchronous_commit=off ${files}`);
  chownSync(key, statSync(folder).uid, statSync(folder).gid);
  // Every name is this test's own server.
  const lookup = vi
    .spyOn(dns, "lookup")
    .mockImplementation((_, { all }, answer) =>
      answer(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4),
    );
  onTestFinished(() => lookup.mockRestore());
  async function ask(host, settings, statement = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") {
    const [database] = await openDatabase(`postgres://precedent@${host}:${port}/postgres?${settings}`, {
      create: PAIR,
    });
    const asked = statement.startsWith("ALTER")
      ? database.sql.all(statement)
      : database.write((sql) => sql.all(statement));
    return (await asked.finally(() => database.close()))[0];
  }

  await expect(ask("db.test", "")).rejects.toThrow("offers no TLS");
  expect(await ask("db.test", "sslmode=disable")).toEqual({ ssl: false });
  expect(await ask("localhost", "", "SHOW synchronous_commit")).toEqual({ synchronous_commit: "on" });
  await ask("localhost", "", "ALTER SYSTEM SET ssl = on");
  await ask("localhost", "", "SELECT pg_reload_conf()");
  await vi.waitFor(() => expect(ask("db.test", "")).rejects.toThrow("no known authority"), 60_000);
  await expect(ask("other.test", `sslrootcert=${certificate}`)).rejects.toThrow("does not match");
  expect(await ask("db.test", `sslrootcert=${certificate}`)).toEqual({ ssl: true });
});
