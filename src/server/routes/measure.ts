import type { Routes } from "../context.ts";

export const measureRoutes: Routes = () => {};
