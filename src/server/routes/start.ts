import type { Routes } from "../context.ts";

export const startRoutes: Routes = () => {};
