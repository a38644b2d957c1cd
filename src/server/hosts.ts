import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { message } from "../messages/index.ts";
import { UsageError } from "../model/problem.ts";
import { HttpError } from "./errors.ts";

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"];

/** The name in a `Host` header or an option, spelled as a browser spells it. */
export function nameOf(host: string): string | undefined {
  const url = `http://${isIP(host) === 6 ? `[${host}]` : host}`;
  return /^[^/\\@?#\s*]+$/.test(host) && URL.canParse(url) ? new URL(url).hostname : undefined;
}

function isLoopback(name: string): boolean {
  return name === "localhost" || name === "[::1]" || (isIP(name) === 4 && name.startsWith("127."));
}

/** The names under which a server answers, and whether it asks for tokens. */
export class Hosts {
  readonly needsToken: boolean;
  readonly #proxied: ReadonlySet<string>;
  readonly #own: readonly string[];

  constructor(listening: string, allowed: readonly string[], requireTokens = false) {
    const [own, ...proxied] = [listening, ...allowed].map((host) => {
      const name = nameOf(host);
      if (!name) throw new UsageError(message("server.bad-host", { host }));
      return name;
    });
    this.needsToken = requireTokens || proxied.length > 0 || !isLoopback(own!);
    this.#proxied = new Set(proxied);
    this.#own = [own!, hostname().toLowerCase()];
  }

  /** Another site can point a name of its own at this machine, but it cannot own an address. */
  refuseForeignHost(headers: IncomingHttpHeaders): void {
    const name = nameOf(headers.host ?? "") ?? "";
    const isOwn = this.#proxied.has(name) || this.#own.includes(name) || isIP(name.replace(/^\[|\]$/g, "")) !== 0;
    if (!isLoopback(name) && !(this.needsToken && isOwn))
      throw new HttpError("foreign", message("server.foreign-host"));
    if (!this.needsToken && PROXY_HEADERS.some((header) => header in headers))
      throw new HttpError("foreign", message("server.proxy-needs-tokens"));
  }

  /** A link from elsewhere may open the web app, which holds no data. */
  refuseOtherSites(headers: IncomingHttpHeaders, isPage: boolean): void {
    const { origin, host, "sec-fetch-site": site = "none" } = headers;
    if (isPage && headers["sec-fetch-dest"] === "document") return;
    const isOwnOrigin =
      origin === undefined ||
      [`http://${host}`, `https://${host}`, ...[...this.#proxied].map((name) => `https://${name}`)].includes(origin);
    if (!isOwnOrigin || (site !== "none" && site !== "same-origin"))
      throw new HttpError("foreign", message("server.other-site"));
  }
}
