/** Numbers as reports show them. */

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

export function signed(value: number): string {
  return `${Math.round(value) > 0 ? "+" : ""}${Math.round(value)}`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Half the width of an interval, which never rounds to nothing. */
export function margin({ low, high }: { readonly low: number; readonly high: number }): string {
  return `±${Math.ceil((high - low) / 2)}`;
}

/** A chance, which never rounds to a certainty. */
export function chance(share: number | undefined): string {
  if (share === undefined) return "";
  return share > 0.99 ? ">99%" : `${Math.round(100 * share)}%`;
}
