/** A dense layer. All but the last in a stack have a ReLU. */
export interface Layer {
  readonly inputs: number;
  readonly outputs: number;
  /** Float32s in base 64: a row of weights for each input, and then the biases. */
  readonly numbers: string;
}

/** A trained network, as plain data that a job can carry. Each stack of layers ends in one number. */
export interface TrainedModel {
  /** A hash of its weights. */
  readonly digest: string;
  /** From a candidate's features to its score. */
  readonly policy: readonly Layer[];
  /** From a position's features to what must be added to the hand-written log-odds of winning. */
  readonly value: readonly Layer[];
}

export function bytesOf(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function numbersOf({ numbers }: Layer): Float32Array {
  return new Float32Array(bytesOf(numbers).buffer);
}
