export interface PartialResults<Report> {
  /** Given what was found, just before an error is thrown. */
  readonly onPartial?: (report: Report) => void;
}

/** Returns the report. If saving it failed, hands it to `onPartial` and throws the failure. */
export function reportOrThrow<Report>(report: Report, failure: unknown, { onPartial }: PartialResults<Report>): Report {
  if (failure === undefined) return report;
  onPartial?.(report);
  throw failure;
}
