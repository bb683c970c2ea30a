import { DENSE_WASM } from "./dense-wasm.ts";
import { bytesOf, type Layer, numbersOf } from "./model.ts";

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void };
  dense(from: number, to: number, weights: number, rows: number, inputs: number, outputs: number, floor: number): void;
}

/** Only the browser's type library describes this, though Node has it too. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Kernel };
};

/** The most rows in a batch. No menu is so long. */
export const MAX_ROWS = 64;

const LANES = 16;
const PAGE_BYTES = 65_536;

let compiled: object | undefined;

/** A multilayer perceptron, run in WebAssembly SIMD. Nothing is allocated after it is built. */
export class Mlp {
  /** How many numbers make a row of input. */
  readonly width: number;
  /** Write the rows here, one after another. Running leaves them as they are. */
  readonly input: Float32Array;
  private readonly kernel: Kernel;
  private readonly memory: Float32Array;
  /** Places in `memory`, and sizes padded to whole registers. */
  private readonly steps: { from: number; to: number; weights: number; inputs: number; outputs: number }[] = [];
  private readonly output: number;

  constructor(layers: readonly Layer[]) {
    this.width = layers[0].inputs;
    let [from, inputs, free] = [0, this.width, MAX_ROWS * this.width];
    for (const layer of layers) {
      const outputs = LANES * Math.ceil(layer.outputs / LANES);
      const to = free + (inputs + 1) * outputs;
      this.steps.push({ from, to, weights: free, inputs, outputs });
      [from, inputs, free] = [to, outputs, to + MAX_ROWS * outputs];
    }
    this.output = from;
    compiled ??= new WebAssembly.Module(bytesOf(DENSE_WASM));
    this.kernel = new WebAssembly.Instance(compiled).exports;
    this.kernel.memory.grow(Math.ceil((4 * free) / PAGE_BYTES));
    this.memory = new Float32Array(this.kernel.memory.buffer);
    this.input = this.memory.subarray(0, MAX_ROWS * this.width);
    for (const [index, layer] of layers.entries()) this.load(layer, index);
  }

  run(rows: number): void {
    const { steps, kernel } = this;
    for (let index = 0; index < steps.length; index++) {
      const { from, to, weights, inputs, outputs } = steps[index];
      kernel.dense(4 * from, 4 * to, 4 * weights, rows, inputs, outputs, index < steps.length - 1 ? 0 : -Infinity);
    }
  }

  /** What the last run made of a row. */
  outputOf(row: number): number {
    return this.memory[this.output + LANES * row];
  }

  private load(layer: Layer, index: number): void {
    const { weights, outputs } = this.steps[index];
    const numbers = numbersOf(layer);
    for (let row = 0; row <= layer.inputs; row++) {
      const place = row === layer.inputs ? 0 : row + 1;
      this.memory.set(numbers.subarray(row * layer.outputs, (row + 1) * layer.outputs), weights + place * outputs);
    }
  }
}
