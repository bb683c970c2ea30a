import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, defineConfig, type Plugin } from "vite";

const OUT = join(import.meta.dirname, "dist", "web");

/** Builds the service worker last, since it lists all the other files. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async closeBundle() {
      const files = readdirSync(OUT, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name))
        .map((path) => ({
          url: relative(OUT, path).replaceAll("\\", "/"),
          revision: createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16),
        }));
      const entry = join(import.meta.dirname, "src/web/offline/service-worker.ts");
      await build({
        configFile: false,
        logLevel: "warn",
        define: { BOARD_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
        build: {
          outDir: OUT,
          emptyOutDir: false,
          license: { fileName: "licences-offline.md" },
          lib: { entry, name: "offline", formats: ["iife"], fileName: () => "service-worker.js" },
        },
      });
    },
  };
}

export default defineConfig({
  root: "src/web",
  // Relative addresses, so that the built folder can be hosted anywhere.
  base: "./",
  logLevel: "warn",
  assetsInclude: ["**/*.bin"],
  plugins: [serviceWorker()],
  worker: { format: "es" },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    license: { fileName: "licences.md" },
    // The page uses parts of src/drawing whose files also import the list of games. Unused, that list is left out.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.endsWith(".ts") } },
    chunkSizeWarningLimit: 1000,
  },
});
