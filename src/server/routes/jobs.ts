import { z } from "zod";
import type { Routes } from "../context.ts";
import { sendFile } from "../files.ts";
import { Job } from "../schemas.ts";

const params = z.object({ id: z.string() });
const config = { right: "read" } as const;

export const jobRoutes: Routes = (app, { jobs }) => {
  app.get(
    "/api/jobs",
    { config, schema: { summary: "Your unfinished jobs, and the server's own", response: { 200: z.array(Job) } } },
    ({ person }) => jobs.unfinished(person),
  );
  app.get(
    "/api/jobs/:id",
    { config, schema: { summary: "A job's progress or result", params, response: { 200: Job } } },
    ({ params, person }) => jobs.get(params.id, person),
  );
  app.delete(
    "/api/jobs/:id",
    { config, schema: { summary: "Cancel a job", params, response: { 200: Job } } },
    ({ params, person }) => jobs.cancel(params.id, person),
  );
  app.get(
    "/api/jobs/:id/file",
    { config, schema: { summary: "The file that a job made", params } },
    (request, reply) => {
      const { name, path } = jobs.file(request.params.id, request.person);
      return sendFile(reply, name, path);
    },
  );
};
