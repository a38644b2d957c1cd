// The page's side of the HTTP API.
//   http             requests, errors and downloads
//   queries, jobs    cached answers (TanStack Query), and polling of background jobs
//   endings          the kinds of file that the server reads
//   workspace        the chosen direction and client, which every request carries
//   client-storage   what the browser keeps for each client

export * from "./client-storage.ts";
export * from "./endings.ts";
export * from "./http.ts";
export * from "./jobs.ts";
export * from "./queries.ts";
export * from "./workspace.ts";
