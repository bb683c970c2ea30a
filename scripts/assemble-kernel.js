// Assembles the network's kernel, and writes it as a module that Node and a browser load alike.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import loadWabt from "wabt";

const FOLDER = new URL("../src/agents/network/", import.meta.url);

export async function assembled() {
  const wabt = await loadWabt();
  const { buffer } = wabt.parseWat("dense.wat", readFileSync(new URL("dense.wat", FOLDER), "utf8")).toBinary({});
  return Buffer.from(buffer).toString("base64");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const source = `// Made from dense.wat by \`npm run kernel\`.\nexport const DENSE_WASM: string =\n  "${await assembled()}";\n`;
  writeFileSync(new URL("dense-wasm.ts", FOLDER), source);
}
