import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: ".vite",
  plugins: [react()],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // An inlined asset is a data: address, which the server's content security policy refuses.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    // One script, so that every screen still opens while the server does not answer.
    chunkSizeWarningLimit: 1000,
  },
});
