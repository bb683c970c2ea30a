import * as tf from "@tensorflow/tfjs-core";
import { initializers, input, type LayersModel, layers, model, type SymbolicTensor } from "@tensorflow/tfjs-layers";
import type { ValueModel } from "../agents/network/model.ts";
import { base64Of, type Layer, numbersOf } from "../agents/network/model.ts";
import { digestOf, MODEL_FILES } from "../formats/model.ts";

type Dense = ReturnType<typeof layers.dense>;

/** The widths of a network's inputs and hidden layers. */
export interface Shape {
  readonly figureWidth: number;
  readonly sideWidth: number;
  readonly figure: readonly number[];
  readonly sides: readonly number[];
}

/** Some positions. The first seats come first, and then the second. Sides are padded with figures that weigh nothing. */
export interface Batch {
  readonly figures: tf.Tensor2D;
  readonly weights: tf.Tensor3D;
  readonly sides: tf.Tensor2D;
}

const TOWERS = ["figure", "sides"] as const;

/** The value network in TensorFlow.js, where it can learn. */
export class TrainableNetwork {
  readonly figureWidth: number;
  readonly sideWidth: number;
  private readonly towers: Readonly<Record<(typeof TOWERS)[number], readonly Dense[]>>;
  private readonly model: LayersModel;

  constructor({ figureWidth, sideWidth, figure, sides }: Shape, seed: number) {
    const hidden = (name: string, widths: readonly number[]): Dense[] =>
      widths.map((units, index) =>
        layers.dense({
          name: `${name}_${index}`,
          units,
          activation: "relu",
          kernelInitializer: initializers.glorotUniform({ seed: seed + 10 * name.length + index }),
        }),
      );
    // It starts by adding nothing to the rough value.
    const last = layers.dense({ name: `sides_${sides.length}`, units: 1, kernelInitializer: "zeros" });
    this.figureWidth = figureWidth;
    this.sideWidth = sideWidth;
    this.towers = { figure: hidden("figure", figure), sides: [...hidden("sides", sides), last] };
    const inputs = [
      input({ name: "one-figure", shape: [figureWidth] }),
      input({ name: "both-sides", shape: [2 * ((figure.at(-1) ?? figureWidth) + sideWidth)] }),
    ];
    const outputs = TOWERS.map((tower, index) =>
      this.towers[tower].reduce((below, layer) => layer.apply(below) as SymbolicTensor, inputs[index]),
    );
    this.model = model({ name: "holmgang", inputs, outputs });
  }

  /** What `ValueNetwork` would give for each position. */
  corrections({ figures, weights, sides }: Batch): tf.Tensor {
    const run = (tower: readonly Dense[], rows: tf.Tensor): tf.Tensor =>
      tower.reduce((below, layer) => layer.apply(below) as tf.Tensor, rows);
    const [halves, , slots] = weights.shape;
    const each = tf.reshape(run(this.towers.figure, figures), [halves, slots, -1]);
    const sums = tf.reshape(tf.matMul(weights, each), [halves, -1]);
    const [first, second] = tf.split(tf.concat([sums, sides], 1), 2);
    const answers = run(this.towers.sides, tf.concat([tf.concat([first, second], 1), tf.concat([second, first], 1)]));
    const [own, theirs] = tf.split(tf.reshape(answers, [-1]), 2);
    return tf.sub(own, theirs);
  }

  variables(): tf.Variable[] {
    return TOWERS.flatMap((tower) => this.towers[tower].flatMap((layer) => layer.getWeights() as tf.Variable[]));
  }

  load(from: ValueModel): void {
    for (const tower of TOWERS) {
      for (const [index, layer] of from[tower].entries()) {
        const { inputs, outputs } = layer;
        const numbers = numbersOf(layer);
        const [kernel, bias] = [numbers.slice(0, inputs * outputs), numbers.slice(inputs * outputs)];
        tf.tidy(() => this.towers[tower][index].setWeights([tf.tensor(kernel, [inputs, outputs]), tf.tensor(bias)]));
      }
    }
  }

  /** Takes so large a share of each weight from another model of the same shape. */
  blend(other: ValueModel, share: number): void {
    tf.tidy(() => {
      const kept = this.variables().map((variable) => tf.mul(variable, 1 - share));
      this.load(other);
      for (const [index, variable] of this.variables().entries())
        variable.assign(tf.add(kept[index], tf.mul(variable, share)));
    });
  }

  toModel(): ValueModel {
    const layerOf = (dense: Dense): Layer => {
      const [kernel, bias] = dense.getWeights();
      const numbers = Float32Array.from([...kernel.dataSync(), ...bias.dataSync()]);
      return { inputs: kernel.shape[0], outputs: bias.size, numbers: base64Of(new Uint8Array(numbers.buffer)) };
    };
    return {
      digest: digestOf(this.weights()),
      figureWidth: this.figureWidth,
      figure: this.towers.figure.map(layerOf),
      sides: this.towers.sides.map(layerOf),
    };
  }

  /** The content of `weights.bin`. */
  weights(): Uint8Array {
    return new Uint8Array(
      Float32Array.from(this.model.weights.flatMap((weight) => [...weight.read().dataSync()])).buffer,
    );
  }

  /** The content of `model.json`. */
  topology(): string {
    const weights = this.model.weights.map(({ originalName, shape }) => ({
      name: originalName,
      shape,
      dtype: "float32",
    }));
    const modelTopology = this.model.toJSON(undefined, false);
    return JSON.stringify({
      format: "layers-model",
      modelTopology,
      weightsManifest: [{ paths: [MODEL_FILES.weights], weights }],
    });
  }
}
