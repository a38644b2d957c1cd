import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: ".vite",
  plugins: [react()],
  // An inlined asset is a data: address, which the server's content security policy refuses.
  build: { outDir: "../dist/web", emptyOutDir: true, assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
});
