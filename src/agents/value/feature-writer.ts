export class FeatureWriter {
  /** Where the next feature goes. */
  at = 0;
  readonly into: Float32Array;

  constructor(into: Float32Array) {
    this.into = into;
  }

  put(value: number): void {
    this.into[this.at++] = value;
  }

  flag(isSo: boolean): void {
    this.into[this.at++] = isSo ? 1 : 0;
  }
}
