import { z } from "zod";
import type { App } from "../../context.ts";
import type { OpenDocuments } from "../../open-documents.ts";
import { Scope, Text } from "../../schemas.ts";
import {
  Changes,
  Confirmation,
  DocumentId,
  Edit,
  Edition,
  Lookup,
  NewTerm,
  SegmentId,
  SegmentKey,
  WorkSegment,
} from "./schemas.ts";

const SEGMENTS = "/api/documents/:id/segments";
const [reading, writing] = [{ right: "read" }, { right: "translate" }] as const;
const ofDocument = { params: DocumentId, querystring: Scope };
const ofSegment = { params: SegmentId, querystring: Scope };
const done = { 204: z.undefined() };

export function segmentRoutes(app: App, desk: OpenDocuments): void {
  app.get(
    SEGMENTS,
    {
      config: reading,
      schema: {
        summary: "A document's segments, or those written since a revision",
        params: DocumentId,
        querystring: Scope.extend({ after: z.coerce.number().int().nonnegative().default(0) }),
        response: { 200: Changes },
      },
    },
    async (request) => (await desk.get(request)).document.changes(request.query.after),
  );
  app.get(
    `${SEGMENTS}/:key/lookup`,
    {
      config: reading,
      schema: { summary: "A segment's draft, matches and terms as of now", ...ofSegment, response: { 200: Lookup } },
    },
    async (request) => (await desk.get(request)).document.lookUp(request.params.key),
  );
  app.put(
    `${SEGMENTS}/:key`,
    {
      config: writing,
      schema: {
        summary: "Save and check a translation; 409 where somebody else has changed it",
        ...ofSegment,
        body: Edit,
        response: { 200: WorkSegment },
      },
    },
    async (request) =>
      (await desk.get(request)).document.save(request.params.key, request.body, request.person.name ?? undefined),
  );
  app.post(
    `${SEGMENTS}/:key/confirm`,
    {
      config: writing,
      schema: {
        summary: "Save a translation, put it in the memory, and draft the untouched segments again",
        ...ofSegment,
        body: Edit.extend({ accepted: z.array(z.string()).max(1000).optional() }),
        response: { 200: Confirmation },
      },
    },
    async (request) => {
      const { params, body, person } = request;
      return (await desk.toWriteMemory(request)).confirm(params.key, body, person.name ?? undefined, body.accepted);
    },
  );
  app.post(
    `${SEGMENTS}/:key/split`,
    {
      config: writing,
      schema: {
        summary: "Split a segment at an offset in its source",
        ...ofSegment,
        body: z.object({ edition: Edition, at: z.int().nonnegative() }),
        response: done,
      },
    },
    async (request, reply) => {
      await (await desk.get(request)).document.split(request.params.key, request.body.edition, request.body.at);
      return reply.code(204).send();
    },
  );
  app.post(
    `${SEGMENTS}/:key/join`,
    {
      config: writing,
      schema: {
        summary: "Join a segment with the next one of its paragraph",
        ...ofSegment,
        body: z.object({ edition: Edition, nextEdition: Edition }),
        response: done,
      },
    },
    async (request, reply) => {
      await (await desk.get(request)).document.join(request.params.key, request.body.edition, request.body.nextEdition);
      return reply.code(204).send();
    },
  );
  app.post(
    `${SEGMENTS}/:key/source`,
    {
      config: writing,
      schema: {
        summary: "Correct a source that was misread in a scan",
        ...ofSegment,
        body: z.object({ edition: Edition, text: Text }),
        response: done,
      },
    },
    async (request, reply) => {
      await (await desk.get(request)).document.correctSource(
        request.params.key,
        request.body.edition,
        request.body.text,
      );
      return reply.code(204).send();
    },
  );
  app.post(
    `${SEGMENTS}/renew`,
    {
      config: writing,
      schema: {
        summary: "Draft a few segments again, or check again those that a person has touched",
        ...ofDocument,
        body: z.object({ keys: z.array(SegmentKey).max(100) }),
        response: done,
      },
    },
    async (request, reply) => {
      (await desk.get(request)).document.redrafts.add(request.body.keys);
      return reply.code(204).send();
    },
  );
  app.post(
    "/api/documents/:id/terms",
    {
      config: writing,
      schema: {
        summary: "Add a term for a document's client, and apply it there",
        ...ofDocument,
        body: NewTerm,
        response: done,
      },
    },
    async (request, reply) => {
      await (await desk.toWriteMemory(request)).addTerm(request.body);
      return reply.code(204).send();
    },
  );
}
