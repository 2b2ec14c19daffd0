import type { Rows } from './parts';

const LIST_FIELDS = ['listId', 'list', 'testOf'];

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Gives a backup's rows the ids that their lists have on this device. */
export function withListIds(rows: Partial<Rows>, ids: ReadonlyMap<string, string>): Partial<Rows> {
  if (ids.size === 0) return rows;
  const local = (id: string): string => ids.get(id) ?? id;

  /** A list is named by its id, or by an object that has its id. */
  function reference(list: unknown): unknown {
    if (typeof list === 'string') return local(list);
    return isObject(list) && typeof list.id === 'string' ? { ...list, id: local(list.id) } : list;
  }

  /** A list's fields may lie at any depth. No other text is touched. */
  function within<Value>(value: Value): Value {
    if (Array.isArray(value)) return value.map(within) as Value;
    if (!isObject(value)) return value;
    const fields = Object.entries(value).map(([name, field]) => [
      name,
      LIST_FIELDS.includes(name) ? reference(field) : within(field),
    ]);
    return Object.fromEntries(fields) as Value;
  }

  function source(text: string): string {
    const start = text.indexOf('/') + 1;
    return text.slice(0, start) + local(text.slice(start));
  }

  return {
    ...rows,
    games: rows.games?.map(within),
    events: rows.events?.map((event) => ({ ...within(event), source: source(event.source) })),
    options: rows.options?.map((row) => ({
      ...row,
      value: row.name.endsWith('.list') ? reference(row.value) : within(row.value),
    })),
  };
}
