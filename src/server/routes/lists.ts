import type { Routes } from "../context.ts";

export const listRoutes: Routes = () => {};
