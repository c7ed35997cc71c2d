/** The `Date` header has whole seconds, and takes a moment to arrive. */
const TOLERANCE_MS = 3000;

let aheadMs = 0;

/** Deadlines go by the server's clock, and a device's may be minutes out. */
export function serverNow(): number {
  return Date.now() + aheadMs;
}

export function noteServerTime({ headers }: Response): void {
  const date = headers.get("date");
  // A reply from a cache tells of an earlier time.
  if (date === null || headers.has("age")) return;
  const gapMs = Date.parse(date) - Date.now();
  aheadMs = Math.abs(gapMs) > TOLERANCE_MS ? gapMs : 0;
}
