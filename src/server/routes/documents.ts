import type { Routes } from "../context.ts";

export const documentRoutes: Routes = () => {};
