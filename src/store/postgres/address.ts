import { BlockList, isIP } from "node:net";
import pg from "pg";
import { type Message, message } from "../../messages/index.ts";
import { locationName } from "../../model/location.ts";
import { UsageError } from "../../model/problem.ts";

const DEFAULT_SCHEMA = "precedent";
/** The workers' queue is in a schema whose name is the memory's with this suffix. */
export const QUEUE_SUFFIX = "_jobs";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export interface Address {
  /** Holds no password. */
  readonly name: string;
  /** For the driver. */
  readonly connectionString: string;
  /** One database can hold several memories, each in a schema of its own. */
  readonly schema: string;
}

/** Every host but a socket or this machine gets verified TLS, unless the user explicitly asks for less. */
function tlsModeFor(host: string, asked: string | undefined): string | undefined {
  if (host.startsWith("/")) return "disable";
  if (asked === "disable" || asked === "no-verify") return asked;
  const isLocal = host.toLowerCase() === "localhost" || LOOPBACK.check(host, isIP(host) === 6 ? "ipv6" : "ipv4");
  // The driver's next version is to verify nothing under `require` and `prefer`.
  return asked || !isLocal ? "verify-full" : undefined;
}

/** The host that the driver will connect to, from the address, its settings or PGHOST. Nothing connects yet. */
function hostOf(server: string, settings: URLSearchParams): string | undefined {
  try {
    return settings.getAll("host").at(-1) || new pg.Client(server).host;
  } catch {
    return undefined;
  }
}

/** With a suffix, the address of a schema that lies beside the memory's. */
export function parseAddress(url: string, suffix = ""): Address {
  const name = locationName(url);
  const fail = (problem: Message): never => {
    throw new UsageError(message("problem.in-file", { file: name, problem }));
  };
  if (!/^postgres(?:ql)?:\/\//i.test(url)) fail(message("postgres.other-scheme"));
  // The driver would take a piece of such a password for the host or the database, and name it in its errors.
  if (/^[^:]+:\/\/[^:/?]*:[^@]*[/?#].*@/s.test(url)) fail(message("postgres.unescaped"));
  const [server = "", query] = url.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  const own = settings.get("schema") ?? DEFAULT_SCHEMA;
  if (!/^[a-z_][a-z\d_]{0,39}$/.test(own)) fail(message("postgres.bad-schema"));
  const schema = own + suffix;
  settings.delete("schema");
  const { PGSSLMODE, PGSSLROOTCERT, PGOPTIONS = "" } = process.env;
  const host = hostOf(server, settings) ?? fail(message("postgres.bad-address"));
  const tlsMode = tlsModeFor(host, settings.get("sslmode") ?? PGSSLMODE);
  if (tlsMode) settings.set("sslmode", tlsMode);
  if (tlsMode === "verify-full" && PGSSLROOTCERT && !settings.has("sslrootcert"))
    settings.set("sslrootcert", PGSSLROOTCERT);
  // Compiling a query takes longer than any of ours gains by it, and bytes are read as hex.
  const requiredOptions = `-c search_path="${schema}" -c jit=off -c bytea_output=hex`;
  settings.set("options", `${settings.get("options") ?? PGOPTIONS} ${requiredOptions}`.trim());
  const connectionString = `${server}?${settings.toString().replaceAll("+", "%20")}`;
  return { name, connectionString, schema };
}
