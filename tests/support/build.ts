import { execSync } from "node:child_process";

/** Worker threads and the command run compiled code, so it must be fresh. */
export default function build() {
  if (process.env.SKIP_BUILD === undefined) execSync("npm run --silent build", { stdio: "inherit" });
}
