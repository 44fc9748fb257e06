import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built site live under any path.
  base: "./",
  build: { outDir: "../build/playground", emptyOutDir: true },
  worker: { format: "es" },
  // Vite does not look inside workers, and would reload the page on finding their dependencies late.
  optimizeDeps: { entries: ["index.html", "worker/main.ts"] },
});
