// The direction's engine. A caller chooses nothing but the direction: a model's name, a folder or an address would let
// them read the server's disk, or make it call another host. Those are for `precedent engine add`.
import { z } from "zod";
import { planEngine } from "../../engine/add.ts";
import { removeEngine } from "../../engine/installed.ts";
import { engineOf, engineSummary } from "../../workbench/documents/engine.ts";
import { refuseLimited } from "../access.ts";
import { addEngineJob } from "../jobs/engine.ts";
import { NO_CONTENT, type Routes, STARTED } from "../route.ts";
import { Engine } from "../schemas.ts";

export const engineRoutes: Routes = (route) => {
  route("GET /api/engine", {
    right: "read",
    summary: "The direction's engine, or null",
    response: { 200: z.object({ engine: Engine.nullable() }) },
    handle: async ({ openMemory }) => ({ engine: (await engineOf(await openMemory())) ?? null }),
  });
  route("GET /api/engine/default", {
    right: "manage",
    onlyReads: true,
    summary: "Ask the model hub for the size and licence of the direction's default model",
    response: { 200: Engine },
    async handle({ person, openMemory }) {
      refuseLimited(person);
      return engineSummary((await planEngine((await openMemory()).languages)).description);
    },
  });
  route("POST /api/engine", {
    right: "manage",
    summary: "Download the direction's default model, try it, and make it the engine; a cancelled download resumes",
    response: STARTED,
    async handle({ person, openMemory, startJob }) {
      refuseLimited(person);
      const memory = await openMemory();
      // An earlier engine's failure must not keep this one waiting.
      memory.retryEngine();
      return startJob(addEngineJob, memory.languages);
    },
  });
  route("DELETE /api/engine", {
    right: "manage",
    summary: "Remove the direction's engine; its drafts stay",
    response: NO_CONTENT,
    async handle({ person, openMemory }) {
      refuseLimited(person);
      const memory = await openMemory();
      await removeEngine(memory.languages);
      memory.retryEngine();
      // Asking for an engine that is gone ends its process.
      await memory.translator();
    },
  });
  route("POST /api/engine/retry", {
    right: "translate",
    summary: "Use an engine that has failed again, without waiting five minutes",
    response: NO_CONTENT,
    handle: async ({ openMemory }) => (await openMemory()).retryEngine(),
  });
};
