import { useMemo } from "react";
import { observable } from "./observable.ts";

export type Query = Readonly<Record<string, string | number | boolean | undefined>>;

/** `#/mine/7?tab=return` is the screen `mine`, the path `["7"]` and a query. */
interface Route {
  readonly screen: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

const hash = observable(location.hash);
addEventListener("hashchange", () => hash.set(location.hash));

/** Leaves out what is undefined or empty. */
export function withQuery(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`;
}

export function href(path: string, query?: Query): string {
  return `#${withQuery(path, query)}`;
}

export function navigate(path: string, query?: Query, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", href(path, query));
  hash.set(location.hash);
}

export function useRoute(): Route {
  const current = hash.use();
  return useMemo(() => {
    const [, path = "", query] = /^#?([^?]*)\??(.*)$/.exec(current)!;
    const [screen = "", ...rest] = path.split("/").filter(Boolean);
    return { screen, path: rest, query: new URLSearchParams(query) };
  }, [current]);
}
