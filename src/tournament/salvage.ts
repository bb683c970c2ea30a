export interface Salvage<Report> {
  /** Given what was found, just before an error is thrown. */
  readonly onPartial?: (report: Report) => void;
}

/** A failure to save a report is thrown, but only after the caller has had the report. */
export function orSalvaged<Report>(report: Report, failure: unknown, { onPartial }: Salvage<Report>): Report {
  if (failure === undefined) return report;
  onPartial?.(report);
  throw failure;
}
