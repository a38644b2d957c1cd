import { z } from "zod";
import { Language, list, Problem, Warning } from "../schemas.ts";

const Strings = list(z.string());

const Point = z.object({
  budget: z.number(),
  saving: z.number().describe("Per cent of the words of new documents"),
  low: z.number(),
  high: z.number(),
  frequency: z.number(),
  random: z.number(),
});

const Named = z.object({ id: z.string(), name: z.string(), client: z.string().optional(), createdAt: z.string() });

export const ListSummary = Named.extend({
  documents: z.int(),
  items: z.int(),
  words: z.int(),
  confirmed: z.int(),
  returned: z.int(),
});

export const ListHead = Named.extend({
  from: Language,
  to: Language,
  budget: z.int(),
  hidden: Strings,
  settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  forecast: z.union([
    z.object({ available: z.literal(false), reason: z.string() }),
    Point.extend({ available: z.literal(true), method: z.string(), curve: list(Point) }),
  ]),
  problems: list(Problem),
});

export const ListItem = z.object({
  key: z.string(),
  state: z.enum(["open", "draft", "returned", "confirmed", "dropped"]),
  source: z.string(),
  target: z.string(),
  warnings: list(Warning),
  kind: z.enum(["sentence", "clause"]),
  words: z.int(),
  documents: z.int(),
  wordings: list(
    z.object({ text: z.string(), documents: z.int(), occurrences: z.int(), original: z.string().optional() }),
  ),
  choice: z.int(),
  isEdited: z.boolean(),
  extra: z.boolean().optional().describe("A returned row that had no free item to go to"),
  context: z.string().optional(),
  originalContext: z.string().optional(),
  standIns: Strings,
  hiddenForms: Strings.describe("What the list's `hidden` names hid"),
  suspects: list(z.object({ word: z.string(), isOrdinary: z.boolean(), isNumber: z.boolean() })).describe(
    "Capitalised words and numbers that are still shown",
  ),
});
