/** A dense layer. All but the last in a stack have a ReLU. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** Float32s in base 64: a row of weights for each input, and then the biases. */
  readonly numbers: string;
}

/** A trained value network, as plain data that a job can carry. */
export interface ValueModel {
  /** A hash of its weights. */
  readonly digest: string;
  readonly figureWidth: number;
  /** From a figure's features to what it adds to its side's sum. Its last layer has a ReLU too. */
  readonly figure: readonly Layer[];
  /** From both sides' sums and features to one number. */
  readonly sides: readonly Layer[];
}

/** A model of version 1, which scores moves and not positions. */
export interface PolicyModel {
  readonly digest: string;
  /** From a candidate's features to its score. */
  readonly policy: readonly Layer[];
}

export type TrainedModel = ValueModel | PolicyModel;

export function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function numbersOf({ numbers }: Layer): Float32Array {
  return new Float32Array(bytesOf(numbers).buffer);
}
