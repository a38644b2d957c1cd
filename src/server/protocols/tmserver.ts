// The protocol of Translate Toolkit's tmserver and of amaGama, by which other tools ask for matches.

import { z } from "zod";
import { message } from "../../messages/index.ts";
import { HttpError } from "../errors.ts";
import { NoScope, type Routes } from "../route.ts";
import { decoded, languageCodes, memoryFor } from "./address.ts";
import { offers } from "./offers.ts";

/** No match below this percentage is offered. */
const LOWEST = 70;

function textIn(url: string): string {
  // A slash of the text is encoded, so one that is not only ends the path.
  const encoded = url.split("?")[0]!.split("/").slice(5).join("/").replace(/\/$/, "");
  // Translate Toolkit's client writes a space as `+`. The others write `%20`, and all write a plus as `%2B`.
  return decoded(encoded.includes("%20") ? encoded : encoded.replaceAll("+", " "));
}

const Codes = z.array(z.string());

export const tmserverRoutes: Routes = (route, { memories }, app) => {
  for (const slash of ["", "/"])
    route(`GET /tmserver/languages${slash}`, {
      right: "read",
      summary: slash && "amaGama: the languages",
      query: NoScope,
      response: { 200: z.object({ sourceLanguages: Codes, targetLanguages: Codes }) },
      async handle() {
        const codes = [...new Set((await languageCodes(memories)).flat().map((code) => code.toLowerCase()))];
        return { sourceLanguages: codes, targetLanguages: codes };
      },
    });
  route("GET /tmserver/:source/:target/unit/*", {
    right: "read",
    summary: "tmserver and amaGama: the matches of a text, best first",
    params: z.object({ source: z.string(), target: z.string(), "*": z.string().describe("The text") }),
    query: z.object({
      source: z.string().optional().describe("The text, where the path has none"),
      min_similarity: z.coerce.number().catch(LOWEST).default(LOWEST),
      max_candidates: z.coerce.number().int().positive().catch(5).default(5),
    }),
    response: {
      200: z.array(z.object({ source: z.string(), target: z.string(), quality: z.int(), context: z.string() })),
    },

    async handle({ request: { url, originalUrl }, params, query }) {
      const text = textIn(url) || query.source;
      return memories.indexing.fullyIndexed(async () => {
        const memory = await memoryFor(memories, originalUrl, params.source, params.target);
        if (!memory || !text?.trim() || query.min_similarity > 100) return [];
        return (await offers(memory, text, Math.max(query.min_similarity, LOWEST))).slice(0, query.max_candidates);
      });
    },
  });
  app.route({
    method: ["PUT", "POST", "DELETE"],
    url: "/tmserver/*",
    config: { right: "read" },
    schema: { hide: true },
    onRequest: async () => {
      throw new HttpError("forbidden", message("server.tools-only-read"));
    },
    handler: () => undefined,
  });
};
