import { LRUCache } from "lru-cache";
import { SIDES } from "../../state/side.ts";
import type { Combatant } from "../value/combatant.ts";
import { FeatureWriter } from "../value/feature-writer.ts";
import type { Features } from "../value/features.ts";
import { Mlp } from "./mlp.ts";
import type { ValueModel } from "./model.ts";

const MOST_ROWS = 32;

/**
 * The value network, ready to run. One stack of layers reads each figure, and its outputs are summed for each side
 * (Deep Sets, Zaheer et al. 2017). A second reads both sums, from each side's point of view, and the difference
 * between its two answers is the first seat's advantage. So neither seat nor any order of figures is favoured.
 */
export class ValueNetwork {
  private static readonly kept = new LRUCache<string, ValueNetwork>({ max: 8 });
  private readonly figure: Mlp;
  private readonly sides: Mlp;
  private readonly weights = new Float64Array(MOST_ROWS);
  private readonly sideOut: FeatureWriter;

  private constructor({ figure, sides, figureWidth }: ValueModel) {
    this.figure = new Mlp(figureWidth, figure, MOST_ROWS, 0);
    this.sides = new Mlp(sides[0].inputs, sides, 2);
    this.sideOut = new FeatureWriter(this.sides.input);
  }

  /** Each message between threads brings a new copy of a model, so networks are kept by its hash. */
  static of(model: ValueModel): ValueNetwork {
    const network = ValueNetwork.kept.get(model.digest) ?? new ValueNetwork(model);
    ValueNetwork.kept.set(model.digest, network);
    return network;
  }

  /** What to add to the first seat's rough log-odds. */
  correctionFor(features: Features): number {
    const { sides, sideOut } = this;
    const half = sides.width / 2;
    // The first row is the first seat's half and then the second's. The second row has them the other way round.
    for (const side of SIDES) {
      this.sumFigures(features, features.position.sides[side], side * half);
      sideOut.at = side * half + this.figure.outputs;
      features.describeSide(side, sideOut);
    }
    sides.input.copyWithin(2 * half, half, 2 * half);
    sides.input.copyWithin(3 * half, 0, half);
    sides.run(2);
    return sides.outputOf(0) - sides.outputOf(1);
  }

  private sumFigures(features: Features, side: readonly Combatant[], at: number): void {
    const { figure, weights } = this;
    const { outputs, output, stride } = figure;
    const sums = this.sides.input;
    sums.fill(0, at, at + outputs);
    for (let first = 0; first < side.length; first += MOST_ROWS) {
      const rows = Math.min(side.length - first, MOST_ROWS);
      for (let row = 0; row < rows; row++) features.describeFigure(side[first + row], figure.input, row * figure.width);
      figure.run(rows);
      for (let row = 0; row < rows; row++) weights[row] = features.weightOf(side[first + row]);
      for (let unit = 0; unit < outputs; unit++) {
        let total = 0;
        for (let row = 0; row < rows; row++) total += weights[row] * output[row * stride + unit];
        sums[at + unit] += total;
      }
    }
  }
}
