const MOST_KEPT = 5000;

/** Remembers a pure function's recent answers. */
export function memo<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (known.size > MOST_KEPT) known.clear();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}
