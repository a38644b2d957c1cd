import { z } from "zod";
import { message } from "../../messages/index.ts";
import type { Routes } from "../context.ts";
import { HttpError, STATUSES } from "../errors.ts";
import { languageCodes, memoryFor } from "./address.ts";
import { draftText } from "./offers.ts";

const config = { right: "read" } as const;

const Question = z.object({
  q: z.string().default(""),
  langpair: z.string().default("").describe("Two codes joined by a vertical bar"),
});

const answerOf = <T extends z.ZodType>(data: T) => ({
  200: z.object({ responseStatus: z.int(), responseDetails: z.string().nullable(), responseData: data.nullable() }),
});
const success = <T>(responseData: T) => ({ responseStatus: 200, responseDetails: null, responseData });
/** With an HTTP error, OmegaT would say only that it cannot connect. */
const refusal = (responseStatus: number, responseDetails: string) => ({
  responseStatus,
  responseDetails,
  responseData: null,
});

export const apertiumRoutes: Routes = (app, { memories }) => {
  async function draft(url: string, { q, langpair }: z.infer<typeof Question>) {
    const memory = await memoryFor(memories, url, ...(langpair.split("|") as [string, string]));
    if (memory) return success({ translatedText: q.trim() ? draftText(await memory.suggest(q)) : "" });
    // Weblate may try this word from English to German before it saves its settings.
    if (q === "test") return success({ translatedText: "" });
    return refusal(STATUSES.invalid, message("server.no-such-pair").message);
  }

  const translate = (url: string, question: z.infer<typeof Question>) =>
    memories.backlog
      .fullyIndexed(() => draft(url, question))
      .catch((error) => {
        if (error instanceof HttpError) return refusal(STATUSES[error.code], error.message);
        throw error;
      });

  const Pairs = z.array(z.object({ sourceLanguage: z.string(), targetLanguage: z.string() }));
  app.get(
    "/apertium/listPairs",
    { config, schema: { summary: "Apertium: the pairs", response: answerOf(Pairs) } },
    async () => {
      const [ours, theirs] = await languageCodes(memories);
      const pairs = (sources: string[], targets: string[]): z.infer<typeof Pairs> =>
        sources.flatMap((sourceLanguage) => targets.map((targetLanguage) => ({ sourceLanguage, targetLanguage })));
      return success(
        [...pairs(ours, theirs), ...pairs(theirs, ours)].filter((one) => one.sourceLanguage !== one.targetLanguage),
      );
    },
  );

  const summary = "Apertium: a draft, which starts with ⟦CHECK: …⟧ unless it is sure";
  const response = answerOf(z.object({ translatedText: z.string() }));
  app.get("/apertium/translate", { config, schema: { summary, querystring: Question, response } }, (request) =>
    translate(request.originalUrl, request.query),
  );
  app.register(async (forms: typeof app) => {
    const type = "application/x-www-form-urlencoded";
    forms.addContentTypeParser(type, { parseAs: "string" }, (_, body, done) =>
      done(null, Object.fromEntries(new URLSearchParams(body as string))),
    );
    forms.post(
      "/apertium/translate",
      { config, schema: { summary, consumes: [type], body: Question, response } },
      (request) => translate(request.originalUrl, request.body),
    );
  });
};
