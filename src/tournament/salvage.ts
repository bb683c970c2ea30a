export interface Salvage<Report> {
  /** Given what was found, just before an error is thrown. */
  readonly onPartial?: (report: Report) => void;
}

/** Returns the report. If saving it failed, hands it to `onPartial` and throws the failure. */
export function orSalvaged<Report>(report: Report, failure: unknown, { onPartial }: Salvage<Report>): Report {
  if (failure === undefined) return report;
  onPartial?.(report);
  throw failure;
}
