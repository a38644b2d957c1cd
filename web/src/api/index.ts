export { ApiError, api, download, reachable, scopeOf, urlOf } from "./client.ts";
export { type Job, type JobHandle, useJob } from "./jobs.ts";
export { keyOf, queryClient, refresh, useAction, useApi } from "./queries.ts";
