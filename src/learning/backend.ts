import { createRequire } from "node:module";
import util from "node:util";
import * as tf from "@tensorflow/tfjs-core";
import { InputError } from "../parsing/problem.ts";

export type Backend = "native" | "wasm";

const require = createRequire(import.meta.url);

/** Starts TensorFlow.js: on the native library where that loads, and otherwise on WebAssembly. */
export async function startBackend(asked?: Backend): Promise<Backend> {
  // Without this it prints advice of its own.
  tf.enableProdMode();
  const failure = asked === "wasm" ? "" : await startNative();
  if (failure === undefined) return "native";
  if (asked === "native") {
    const message = `the native TensorFlow library cannot be loaded: ${failure}`;
    throw new InputError([{ message, fix: "leave out --backend, to train on WebAssembly" }]);
  }
  require("@tensorflow/tfjs-backend-wasm");
  if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow's WebAssembly backend did not start");
  return "wasm";
}

/** Why it failed, if it did. */
async function startNative(): Promise<string | undefined> {
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  // It calls these, which newer versions of Node have dropped.
  Object.assign(util, { isNullOrUndefined: (value: unknown) => value == null, isArray: Array.isArray });
  try {
    require("@tensorflow/tfjs-node");
    return (await tf.setBackend("tensorflow")) ? undefined : "its backend did not start";
  } catch (error) {
    return String(error instanceof Error ? error.message : error).split("\n")[0];
  }
}
