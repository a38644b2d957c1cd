import pg from "pg";
import { type Message, message, verbatim } from "../../messages/index.ts";
import { DamageError, type FileError, fileError } from "../../model/problem.ts";
import type { Dialect, Sql, Value } from "../database.ts";
import { insertions, restoredRows, stored } from "../values.ts";
import type { Address } from "./address.ts";

const CONNECT_MS = 15_000;
const ROWS_AT_ONCE = 250;
/** SQLSTATEs: the connection failed, or the server is ending it. */
const CONNECTION_LOST = /^(?:08|57P|25P03)/;
/** SQLSTATEs: damaged data, a damaged index. */
const DAMAGED = /^XX00[12]/;

const ADVICE: readonly [RegExp, Message][] = [
  [/password must be a (?:non-empty )?string/, message("postgres.needs-password")],
  [/does not support SSL/, message("postgres.no-tls")],
  [/self.signed certificate|unable to (?:verify|get)/, message("postgres.unknown-authority")],
];

const POSTGRES: Dialect = {
  // "C" orders by code point, as SQLite does, whatever the server's locale.
  types: { integer: "BIGINT", text: 'TEXT COLLATE "C"', bytes: "BYTEA" },
  prefix: "",
  tableOptions: "",
  keyOnlyOptions: "",
  longTextIndex: "USING hash",
  numbersIn: (value) => `SELECT unnest(translate(${value}, '[]', '{}')::bigint[])`,
  matches: "~",
  pattern: (choices) =>
    choices.map((forms) => ([...forms].length > 1 ? `[${forms}]` : forms.replace(/[$(-+.?[-^{-}]/, "\\$&"))).join(""),
  async updateStatistics(sql, table) {
    await sql.run(`ANALYZE ${table}`);
  },
};

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
// A buffer of its own, since typed arrays are laid over a cache's bytes.
types.setTypeParser(pg.types.builtins.BYTEA, (hex) => {
  const bytes = Buffer.allocUnsafeSlow(hex.length / 2 - 1);
  bytes.write(hex.slice(2), "hex");
  return bytes;
});

export function sqlState(error: unknown): string | undefined {
  return ((error as Error).cause as { sqlState?: string } | undefined)?.sqlState;
}

export const isConnectionLost = (error: unknown): boolean => CONNECTION_LOST.test(sqlState(error) ?? "");

/** The driver's error is not kept as the cause, since it may hold the address or a unit's text. */
function failure(name: string, error: unknown): FileError {
  const { message: text, code } = error as NodeJS.ErrnoException;
  const isServers = error instanceof pg.DatabaseError;
  const advice = !isServers && ADVICE.find(([symptom]) => symptom.test(text))?.[1];
  if (advice) return fileError(name, advice);
  const state = (isServers ? code : "08006") ?? "";
  if (DAMAGED.test(state)) return new DamageError(name, verbatim(text));
  const lost = CONNECTION_LOST.test(state) && message("postgres.no-connection", { reason: text || String(code) });
  return fileError(name, lost || verbatim(text), undefined, { sqlState: state });
}

/** Connections to one schema. One that breaks is dropped, and the next call makes another. */
export class Pool {
  readonly sql: Sql;
  readonly #name: string;
  readonly #pool: pg.Pool;

  constructor({ name, connectionString }: Address) {
    this.#name = name;
    this.#pool = new pg.Pool({
      connectionString,
      types,
      fallback_application_name: "precedent",
      connectionTimeoutMillis: CONNECT_MS,
      // A writer whose machine has vanished must not keep the lock for good.
      idle_in_transaction_session_timeout: 600_000,
      keepAlive: true,
      // The system would wait two hours before it asks whether a silent server is still there.
      keepAliveInitialDelayMillis: 10_000,
      allowExitOnIdle: true,
      // Statements that are given together go out together, and run in their order.
      pipeline: true,
    });
    // Whoever is using a broken connection hears of it from their query; unheard events would end the process.
    this.#pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    this.sql = this.#sqlOn(this.#pool);
  }

  /** Lends one connection. Unless it is kept, it is closed afterwards, with its temporary tables. */
  async borrow<T>(work: (sql: Sql) => Promise<T>, { isKept = true } = {}): Promise<T> {
    const client = await this.#guarded(() => this.#pool.connect());
    let isBroken = false;
    try {
      return await work(this.#sqlOn(client));
    } catch (error) {
      isBroken = isConnectionLost(error);
      throw error;
    } finally {
      client.release(isBroken || !isKept);
    }
  }

  async end(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  #sqlOn(client: pg.Pool | pg.PoolClient): Sql {
    const query = (text: string, values: readonly Value[]): Promise<pg.QueryArrayResult> =>
      this.#guarded(() => client.query({ text, values: values.map(stored), rowMode: "array" }));
    return {
      dialect: POSTGRES,
      async all(text, ...values) {
        // The driver returns no fields or rows for a text of several statements.
        const { fields = [], rows = [] } = await query(text, values);
        return restoredRows(
          fields.map(({ name }) => name),
          rows,
        );
      },
      run: async (text, ...values) => (await query(text, values)).rowCount ?? 0,
      async runAll(statements) {
        await Promise.all(statements.map(([text, ...values]) => query(text, values)));
      },
      async insert(table, columns, rows) {
        for (const [text, values] of insertions(table, columns, rows, ROWS_AT_ONCE, (number) => `$${number}`))
          await query(text, values);
      },
    };
  }

  async #guarded<T>(call: () => Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      throw failure(this.#name, error);
    }
  }
}
