// State that lives outside React: observable values here, and the address after the `#` in route.ts.
import { useSyncExternalStore } from "react";

export interface Observable<T> {
  get(): T;
  set(value: T): void;
  /** A hook: the value, and a new render whenever it changes. */
  use(): T;
  /** A hook for one part of the value, which renders again only when that part changes. */
  usePart<Part>(pick: (value: T) => Part): Part;
}

/** A value that any part of the page can read and set. */
export function observable<T>(initial: T): Observable<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  const get = (): T => current;
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    use: function useObservable() {
      return useSyncExternalStore(subscribe, get);
    },
    usePart(pick) {
      return useSyncExternalStore(subscribe, () => pick(current));
    },
  };
}

/** A shared value that this browser keeps, so that it survives a reload. */
export function stored<T>(name: string, initial: T): Observable<T> {
  const key = `precedent.${name}`;
  const kept = localStorage.getItem(key);
  const value = observable<T>(kept === null ? initial : JSON.parse(kept));
  return {
    ...value,
    set(next) {
      value.set(next);
      if (next === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(next));
    },
  };
}
