import { z } from "zod";
import { withMessageCodes } from "../../../store/migrations/messages.ts";
import { type Draft as LibraryDraft, STATES } from "../../../workbench/documents/types.ts";
import { InlineCode, list, Message, Repair, Segment, Span, Text, Warning } from "../../schemas.ts";

export const DocumentId = z.object({ id: z.uuid() });
export const SegmentKey = z.string().regex(/^[\d-]{1,40}$/);
export const SegmentId = DocumentId.extend({ key: SegmentKey });
export const Edition = z.int().nonnegative().describe("That of the segment as the person last saw it");

/** A translation may be much longer than its source, and typed text is never refused for a little too much. */
const Typed = z.object({
  text: z.string().max(100_000),
  codes: list(InlineCode).refine(({ length }) => length <= 5000),
});
const Effort = z.object({ keystrokes: z.int().nonnegative(), milliseconds: z.int().nonnegative() });

const Draft = z.object({
  target: Typed,
  kind: z.enum(["exact", "fuzzy", "repaired", "machine", "tiled", "none"]),
  score: z.number().min(0).max(1),
  warnings: list(Warning),
  repairs: list(Repair),
});

export const Head = z.object({
  id: z.string(),
  name: z.string(),
  from: z.string(),
  to: z.string(),
  client: z.string().optional(),
  createdAt: z.string(),
  endings: list(z.string()),
  isScan: z.boolean(),
  isXliff: z.boolean(),
  problems: list(z.string()),
  reasons: list(Message).optional().describe("The problems as messages"),
});

export const ListedDocument = Head.extend({
  segments: z.int(),
  words: z.int(),
  confirmedSegments: z.int(),
  confirmedWords: z.int(),
});

export const WorkSegment = z.object({
  key: z.string(),
  revision: z.int(),
  order: z.number(),
  edition: z.int(),
  state: z.enum(STATES),
  source: Segment,
  target: Segment,
  warnings: list(Warning),
  draft: Draft.optional(),
  continues: z.boolean(),
  label: z.string().optional(),
  author: z.string().optional(),
  effort: Effort.optional(),
  rating: z.int().optional(),
});

export const Changes = z.object({
  revision: z.int(),
  segments: list(WorkSegment),
  removed: list(z.string()),
  waiting: z.int(),
});

export const Edit = z.object({
  target: Typed,
  edition: Edition,
  writer: z
    .object({ id: z.string().max(100), turn: z.int() })
    .optional()
    .describe("A later turn of one writer never conflicts with an earlier one"),
  // A browser may still hold an unsent edit from before warnings had codes.
  draft: (z.preprocess(withMessageCodes, Draft) as unknown as z.ZodType<LibraryDraft>)
    .nullish()
    .describe("The draft that the person began from"),
  effort: Effort.optional().describe("All that has been spent on the segment so far"),
  rating: z.int().min(1).max(4).optional(),
});

export const Confirmation = z.object({
  segment: WorkSegment,
  held: z.enum(["empty", "gap", "faults"]).optional().describe("Why it was saved, but not confirmed"),
  faults: list(Warning).describe("Send their messages as `accepted` to confirm it all the same"),
});

export const Lookup = z.object({
  draft: Draft.optional(),
  matches: list(
    z.object({
      score: z.number(),
      source: z.string(),
      target: Segment,
      isUnderReview: z.boolean(),
      origin: z.string().optional(),
      author: z.string().optional(),
      changedAt: z.string().optional(),
    }),
  ),
  terms: list(
    z.object({
      source: z.string(),
      target: z.string(),
      status: z.enum(["accepted", "proposed", "forbidden"]),
      note: z.string().optional(),
      place: Span.optional(),
    }),
  ),
  isStale: z.boolean(),
});

const Wording = z.string().trim().max(200);

export const NewTerm = z
  .object({
    source: Wording,
    target: Wording.min(1),
    status: z.enum(["accepted", "forbidden"]).default("accepted"),
    note: Text.optional(),
  })
  .refine(({ source, status }) => source !== "" || status === "forbidden", "only a forbidden term may have no source");

export const OpenCheck = z.object({
  number: z.int(),
  key: z.string(),
  state: z.enum(STATES),
  source: z.string(),
  target: z.string(),
  warnings: list(Warning),
});
