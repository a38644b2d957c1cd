import type { Routes } from "../context.ts";
import { documentRoutes } from "./documents.ts";
import { importRoutes } from "./imports.ts";
import { jobRoutes } from "./jobs.ts";
import { listRoutes } from "./lists.ts";
import { lookupRoutes } from "./lookup.ts";
import { measureRoutes } from "./measure.ts";
import { sessionRoutes } from "./session.ts";
import { startRoutes } from "./start.ts";

export const ROUTES: readonly Routes[] = [
  sessionRoutes,
  jobRoutes,
  lookupRoutes,
  importRoutes,
  startRoutes,
  listRoutes,
  documentRoutes,
  measureRoutes,
];
