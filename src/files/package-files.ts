import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where the package is installed, whatever the working folder. */
export const PACKAGE_ROOT = fileURLToPath(new URL("../../", import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")).version;
