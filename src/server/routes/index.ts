import type { Routes } from "../context.ts";
import { apertiumRoutes } from "../protocols/apertium.ts";
import { tmserverRoutes } from "../protocols/tmserver.ts";
import { clientRoutes } from "./clients.ts";
import { documentRoutes } from "./documents.ts";
import { importRoutes } from "./imports.ts";
import { jobRoutes } from "./jobs.ts";
import { listRoutes } from "./lists.ts";
import { lookupRoutes } from "./lookup.ts";
import { measureRoutes } from "./measure.ts";
import { reviewRoutes } from "./review.ts";
import { sessionRoutes } from "./session.ts";
import { startRoutes } from "./start.ts";
import { termRoutes } from "./terms.ts";
import { unitRoutes } from "./units.ts";

export const ROUTES: readonly Routes[] = [
  sessionRoutes,
  jobRoutes,
  lookupRoutes,
  unitRoutes,
  termRoutes,
  reviewRoutes,
  importRoutes,
  clientRoutes,
  tmserverRoutes,
  apertiumRoutes,
  startRoutes,
  listRoutes,
  documentRoutes,
  measureRoutes,
];
