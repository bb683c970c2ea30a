import * as tf from "@tensorflow/tfjs-core";
import { initializers, input, type LayersModel, layers, model, type SymbolicTensor } from "@tensorflow/tfjs-layers";
import { base64Of, type Layer, numbersOf, type TrainedModel } from "../agents/network/model.ts";
import { digestOf, MODEL_FILES } from "../formats/model.ts";

type Dense = ReturnType<typeof layers.dense>;

/** The widths of a tower: its input, its hidden layers, and 1. */
export type LayerWidths = Readonly<Record<"policy" | "value", readonly number[]>>;

/** The network in TensorFlow.js, where it can learn. */
export class TrainableNetwork {
  private readonly towers: Readonly<Record<keyof LayerWidths, readonly Dense[]>>;
  private readonly model: LayersModel;

  constructor(widths: LayerWidths, seed: number) {
    const tower = (name: keyof LayerWidths): Dense[] =>
      widths[name].slice(1).map((units, index, all) =>
        layers.dense({
          name: `${name}_${index}`,
          units,
          activation: index < all.length - 1 ? "relu" : "linear",
          kernelInitializer: initializers.glorotUniform({ seed: seed + index }),
        }),
      );
    this.towers = { policy: tower("policy"), value: tower("value") };
    const inputs = [
      input({ name: "move", shape: [widths.policy[0]] }),
      input({ name: "position", shape: [widths.value[0]] }),
    ];
    const outputs = [this.towers.policy, this.towers.value].map((stack, index) =>
      stack.reduce((below, layer) => layer.apply(below) as SymbolicTensor, inputs[index]),
    );
    this.model = model({ name: "holmgang", inputs, outputs });
  }

  /** One number for each row. */
  run(tower: keyof LayerWidths, rows: tf.Tensor): tf.Tensor {
    return this.towers[tower].reduce((below, layer) => layer.apply(below) as tf.Tensor, rows);
  }

  variables(tower: keyof LayerWidths): tf.Variable[] {
    return this.towers[tower].flatMap((layer) => layer.getWeights() as tf.Variable[]);
  }

  load(from: TrainedModel): void {
    for (const tower of ["policy", "value"] as const) {
      for (const [index, layer] of from[tower].entries()) {
        const { inputs, outputs } = layer;
        const numbers = numbersOf(layer);
        const [kernel, bias] = [numbers.slice(0, inputs * outputs), numbers.slice(inputs * outputs)];
        tf.tidy(() => this.towers[tower][index].setWeights([tf.tensor(kernel, [inputs, outputs]), tf.tensor(bias)]));
      }
    }
  }

  toModel(): TrainedModel {
    const layerOf = (dense: Dense): Layer => {
      const [kernel, bias] = dense.getWeights();
      const numbers = Float32Array.from([...kernel.dataSync(), ...bias.dataSync()]);
      return { inputs: kernel.shape[0], outputs: bias.size, numbers: base64Of(new Uint8Array(numbers.buffer)) };
    };
    return {
      digest: digestOf(this.weights()),
      policy: this.towers.policy.map(layerOf),
      value: this.towers.value.map(layerOf),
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
