import { locationName } from "../../model/location.ts";
import { UsageError } from "../../model/problem.ts";

const DEFAULT_SCHEMA = "precedent";

export interface Address {
  /** Holds no password. */
  readonly name: string;
  /** For the driver. */
  readonly connectionString: string;
  /** One database can hold several memories, each in a schema of its own. */
  readonly schema: string;
}

/** With a suffix, the address of a schema that lies beside the memory's. */
export function addressOf(url: string, suffix = ""): Address {
  const name = locationName(url);
  const refuse = (reason: string): never => {
    throw new UsageError(`${name}: ${reason}`);
  };
  if (!/^postgres(?:ql)?:\/\//i.test(url)) refuse("a memory is a file, or a postgres:// address");
  // The driver would take a piece of such a password for the host or the database, and name it in its errors.
  if (/^[^:]+:\/\/[^:/?]*:[^@]*[/?#].*@/s.test(url))
    refuse("in a password or a setting, write / ? # and @ as %2F %3F %23 and %40");
  const [server = "", query] = url.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  const own = settings.get("schema") ?? DEFAULT_SCHEMA;
  if (!/^[a-z_][a-z\d_]{0,39}$/.test(own)) refuse("a schema's name has up to 40 small letters, digits and _");
  const schema = own + suffix;
  settings.delete("schema");
  // Compiling a query takes longer than any of ours gains by it.
  settings.set("options", `${settings.get("options") ?? ""} -c search_path="${schema}" -c jit=off`.trim());
  const connectionString = `${server}?${settings.toString().replaceAll("+", "%20")}`;
  return { name, connectionString, schema };
}
