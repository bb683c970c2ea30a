import { DENSE_WASM } from "./dense-wasm.ts";
import { bytesOf, type Layer, numbersOf } from "./model.ts";

interface Kernel {
  dense(from: number, to: number, weights: number, pairs: number, inputs: number, outputs: number, floor: number): void;
}

/** Only the browser's type library describes this, though Node has it too. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number }) => { readonly buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { readonly exports: Kernel };
};

const LANES = 16;
const PAGE_BYTES = 65_536;

let compiled: object | undefined;

/** A multilayer perceptron, run in WebAssembly SIMD. Nothing is allocated after it is built. */
export class Mlp {
  /** How many numbers make a row of input, and a row of output. */
  readonly width: number;
  readonly outputs: number;
  /** Write the rows here, one after another. Running leaves them as they are. */
  readonly input: Float32Array;
  /** What the last run made. Its rows are `stride` apart. */
  readonly output: Float32Array;
  readonly stride: number;
  private readonly kernel: Kernel;
  private readonly memory: Float32Array;
  /** Places in `memory`, and sizes padded to whole registers. */
  private readonly steps: { from: number; to: number; weights: number; inputs: number; outputs: number }[] = [];
  private readonly lastFloor: number;

  /** `mostRows` must be even. With a `lastFloor` of 0, the last layer has a ReLU as the others do. */
  constructor(width: number, layers: readonly Layer[], mostRows: number, lastFloor = -Infinity) {
    let [from, inputs, free] = [0, width, mostRows * width];
    for (const layer of layers) {
      const outputs = LANES * Math.ceil(layer.outputs / LANES);
      const weights = LANES * Math.ceil(free / LANES);
      const to = weights + (inputs + 1) * outputs;
      this.steps.push({ from, to, weights, inputs, outputs });
      [from, inputs, free] = [to, outputs, to + mostRows * outputs];
    }
    this.width = width;
    this.outputs = layers.at(-1)?.outputs ?? width;
    this.stride = inputs;
    this.lastFloor = lastFloor;
    compiled ??= new WebAssembly.Module(bytesOf(DENSE_WASM));
    // Growing a memory detaches its buffer, after which V8 checks for that at every use of any typed array.
    const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * free) / PAGE_BYTES) });
    this.kernel = new WebAssembly.Instance(compiled, { network: { memory } }).exports;
    this.memory = new Float32Array(memory.buffer);
    this.input = this.memory.subarray(0, mostRows * width);
    this.output = this.memory.subarray(from, free);
    for (const [index, layer] of layers.entries()) this.load(layer, index);
  }

  run(rows: number): void {
    const { steps, kernel } = this;
    for (let index = 0; index < steps.length; index++) {
      const { from, to, weights, inputs, outputs } = steps[index];
      const floor = index < steps.length - 1 ? 0 : this.lastFloor;
      kernel.dense(4 * from, 4 * to, 4 * weights, (rows + 1) >> 1, inputs, outputs, floor);
    }
  }

  /** The first number that the last run made of a row. */
  outputOf(row: number): number {
    return this.output[this.stride * row];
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
