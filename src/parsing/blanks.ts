/** An object without its `undefined` fields, so that it equals what JSON makes of it. */
export function withoutBlanks<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as Value;
}
