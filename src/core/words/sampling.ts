/** Guesses are made from so many rows, and so many characters of each, however long the file. */
export const SAMPLE_ROWS = 200;
export const SAMPLE_LENGTH = 600;

export const shareOf = <Item>(items: readonly Item[], test: (item: Item) => unknown): number =>
  items.filter(test).length / Math.max(1, items.length);

export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  shareOf(items, test) > 0.5;

/** A tie goes to the item that reached the count first. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  let best = items[0];
  for (const item of items) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    if (counts.get(item)! > counts.get(best!)!) best = item;
  }
  return best;
}
