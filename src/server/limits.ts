import { MEGABYTE } from "../io/files.ts";

export const LIMITS = {
  /** All the files of one upload together. */
  uploadBytes: 2048 * MEGABYTE,
  uploadFiles: 20_000,
  bodyBytes: 8 * MEGABYTE,
  /** The request line with its headers. Look-ups by other tools carry their text in the address. */
  headerBytes: 256 * 1024,
  /** For each person. */
  requestsPerMinute: 12_000,
  /** Requests with a wrong token, for each address. */
  refusalsPerMinute: 60,
  /** Waiting or running, for each person. */
  jobs: 16,
  /** How long a look-up waits for the memory to be indexed again. Weblate gives up after five seconds. */
  indexingMilliseconds: 3000,
};

export type Limits = typeof LIMITS;
