// V8 gives a list room for 17 items at its first `push`. Most lists in play hold one or two, and are made by the million.

/** A new list with one more item. */
export function appended<T>(items: readonly T[], item: T): readonly T[] {
  if (items.length === 0) return [item];
  if (items.length === 1) return [items[0], item];
  return items.length === 2 ? [items[0], items[1], item] : [...items, item];
}

/** Adds an item to a list that is being gathered, if there is one yet. Use the list that it returns. */
export function gathered<T>(items: T[] | undefined, item: T): T[] {
  if (!items) return [item];
  if (items.length === 1) return [items[0], item];
  if (items.length === 2) return [items[0], items[1], item];
  items.push(item);
  return items;
}
