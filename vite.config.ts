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
    // The page uses parts of src/drawing whose files also import the list of games. Unused, that list is left out.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.endsWith(".ts") } },
    chunkSizeWarningLimit: 1000,
  },
});
