// The JSON that several routes share. A field that an answer's schema lacks is never sent.

import { z } from "zod";
import { MAX_SEGMENT_LENGTH } from "../draft/index.ts";
import type { Argument, MessageCode } from "../messages/index.ts";
import { SUGGESTION_KINDS } from "../model/suggestion.ts";
import { type ErrorCode, STATUSES } from "./errors.ts";

/** An array that takes the library's read-only ones. */
export const list = <T extends z.ZodType>(item: T) =>
  z.array(item) as unknown as z.ZodType<readonly z.output<T>[], readonly z.input<T>[]>;

export const Language = z.string().max(35);

export const Scope = z.object({
  from: Language.optional().describe("The source language; by default the memory's own"),
  to: Language.optional(),
  client: z
    .string()
    .max(200)
    .optional()
    .describe("Adds this client's text to the common text, and owns what is written"),
  common: z.stringbool().optional().describe("What is written is common text, meant for all clients"),
  allClients: z.stringbool().optional().describe("Reads every client's text. Nothing is drafted or changed"),
});
export type Scope = z.infer<typeof Scope>;

export const ClientName = z.string().trim().min(1).max(200);

/** Gives a document or a list to a client. */
export const Assignment = z.object({
  client: ClientName,
  units: z.boolean().default(true).describe("The common units that were confirmed in it go to the client too"),
});
export const Assigned = z.object({ units: z.int().describe("How many went to the client") });

export const Languages = z.object({ from: Language, to: Language });
export const Id = z.object({ id: z.coerce.number().int().positive() });
export const Text = z.string().max(MAX_SEGMENT_LENGTH);
export const Span = z.object({ start: z.int(), end: z.int() }).describe("UTF-16 offsets; the end is exclusive");

export const InlineCode = z.object({
  id: z.string(),
  kind: z.enum(["open", "close", "standalone"]),
  at: z.int().nonnegative(),
  type: z.string().optional(),
  markup: z.string().optional(),
});

export const Segment = z.object({ text: z.string(), codes: list(InlineCode) });

/** A segment as a caller gives it. */
export const GivenSegment = z.union([
  Text,
  z
    .object({ text: Text, codes: z.array(InlineCode).max(2000) })
    .refine(
      ({ text, codes }) => codes.every(({ at }, place) => at <= text.length && at >= (codes[place - 1]?.at ?? 0)),
      "codes must lie within the text, in its order",
    ),
]);

const Arguments: z.ZodType = z.lazy(() => {
  const inner = z.object({ code: z.string(), args: Arguments, message: z.string() });
  return z.record(z.string(), z.union([z.string(), z.number(), inner, z.array(inner)]));
});

export const Message = z.object({
  code: z.string().describe("Stays the same from one release to the next") as z.ZodType as z.ZodType<MessageCode>,
  args: z
    .record(z.string(), z.unknown())
    .refine(
      (args) => Arguments.safeParse(args).success,
      "must hold texts, numbers or messages",
    ) as z.ZodType as z.ZodType<Record<string, Argument>>,
  message: z.string().describe("In English"),
});

export const Unit = z.object({
  id: z.int(),
  source: Segment,
  target: Segment,
  status: z.enum(["confirmed", "review"]),
  doubts: list(Message).optional(),
  origin: z.string().optional(),
  document: z.string().optional(),
  client: z.string().optional(),
  author: z.string().optional(),
  createdAt: z.string(),
  changedAt: z.string(),
  notes: list(z.string()).optional(),
  reference: z.string().optional(),
});

export const Warning = Message.extend({ kind: z.string(), source: Span.optional(), target: Span.optional() });
export const Repair = Message.extend({ source: Span.optional(), target: Span, was: z.string(), evidence: z.string() });

const Example = z.object({
  id: z.int(),
  reference: z.string().optional(),
  source: z.string(),
  target: z.string(),
  score: z.number(),
});

export const Pieces = list(z.object({ source: z.string(), target: z.string() })).describe(
  "The parts that the memory knows, where they are too few for a draft",
);

export const Suggestion = z.object({
  source: z.string(),
  target: z.string().nullable().describe("A gap is the source's words in ⟦ ⟧"),
  score: z.number().describe("How alike the closest source is, from 0 to 1. It does not say how sure the target is"),
  kind: z.enum(SUGGESTION_KINDS),
  warnings: list(Warning).describe("Empty only where nothing is known to need a look"),
  repairs: list(Repair),
  codes: list(InlineCode),
  example: Example.optional(),
  alternatives: list(Example),
  words: list(Span.extend({ confidence: z.number().optional(), units: list(z.int()).optional() }))
    .optional()
    .describe("Of a machine draft: how likely the engine found each word, and the units whose wording it follows"),
  pieces: Pieces.optional(),
});

export const Engine = z.object({
  id: z.string(),
  name: z.string(),
  bytes: z.int().optional(),
  licence: z.string().optional(),
  host: z.string().optional().describe("Of a chat server"),
  failure: Message.optional().describe("Why drafts are made without it for now"),
});

export const Problem = Message.partial({ code: true, args: true }).extend({
  file: z.string(),
  place: z.string().optional(),
  at: Message.optional().describe("The place as a message"),
});

export const Failure = z.object({
  code: z.enum(Object.keys(STATUSES) as ErrorCode[]),
  message: z.string(),
  details: z.unknown().optional(),
  reason: Message.describe("The message as a code with its arguments"),
});

export const Job = z.object({
  id: z.string(),
  kind: z.string(),
  state: z.enum(["waiting", "running", "done", "failed", "cancelled"]),
  progress: z
    .object({
      stage: z.string(),
      doing: Message.describe("The stage as a message"),
      done: z.number(),
      total: z.number().optional(),
    })
    .optional(),
  result: z.unknown().optional(),
  error: Failure.optional(),
  file: z.string().optional().describe("The name of the file at /api/jobs/{id}/file"),
});
export type Job = z.infer<typeof Job>;

export const VersionedUnit = Unit.extend({ version: z.int().describe("An edit names the version that it saw") });

/** One page of a longer list. */
export const Paging = z.object({
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});
