import { keepPreviousData, QueryClient, type UseQueryOptions, useQuery } from "@tanstack/react-query";
import type { Query } from "../state/route.ts";
import { api, scope, urlOf } from "./http.ts";

// The server is usually on this machine, so the browser's idea of being offline says nothing about it.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});

export function keyOf(path: string, query?: Query): readonly string[] {
  // Saying that writes are meant for all changes no answer.
  return [urlOf(path, { ...query, common: undefined })];
}

/** Fetches again whatever is shown from addresses that start with one of these. With none, everything. */
export function refresh(...prefixes: string[]): Promise<void> {
  return queryClient.invalidateQueries({
    predicate: ({ queryKey }) => prefixes.length === 0 || prefixes.some((one) => String(queryKey[0]).startsWith(one)),
  });
}

/** Drops every answer that is not on the screen, since it may hold another client's text, or an erased one's. */
export function forgetAnswers(): void {
  queryClient.removeQueries({ predicate: (query) => query.getObserversCount() === 0 });
  queryClient.getMutationCache().clear();
}

interface ApiOptions<T> extends Omit<UseQueryOptions<T>, "queryKey" | "queryFn"> {
  /** Shows the last answer while the next one loads, as a search box should. */
  keepPrevious?: boolean;
}

export function useApi<T>(path: string, query?: Query, { keepPrevious, ...options }: ApiOptions<T> = {}) {
  // An answer is kept under its client, so it must be fetched for that one, whoever is chosen by then.
  const asked = { ...scope.current, ...query };
  return useQuery<T>({
    queryKey: keyOf(path, asked),
    queryFn: ({ signal }) => api.get<T>(path, asked, signal),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...options,
  });
}
