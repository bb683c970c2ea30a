import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses, so that the built folder can be hosted anywhere.
  base: "./",
  logLevel: "warn",
  assetsInclude: ["**/*.bin"],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    chunkSizeWarningLimit: 1000,
  },
});
