import * as v from 'valibot';
import { computed, shallowRef, type WritableComputedRef } from 'vue';
import { inTransaction, intact, startingWith, withDatabase } from '@/platform/database';
import { createOutbox } from '@/platform/outbox';
import { playerId } from './players';

export const optionSchema = v.object({
  owner: v.string(),
  name: v.string(),
  value: v.unknown(),
  time: v.number(),
});

export type OptionRow = v.InferOutput<typeof optionSchema>;

const values = shallowRef<ReadonlyMap<string, unknown>>(new Map());

export const optionOutbox = createOutbox((row: OptionRow) =>
  inTransaction(['options'], ({ store }) => store.put(row)),
);

/** Without storage, the options read as their defaults and hold until the page closes. */
export async function loadOptions(): Promise<void> {
  const owner = playerId.value;
  const held = (await optionOutbox.flush()).filter((row) => row.owner === owner);
  const stored = await withDatabase((database) => database.getAll('options', startingWith(owner)));
  const rows = [...intact(optionSchema, stored.ok ? stored.value : []), ...held];
  values.value = new Map(rows.map(({ name, value }) => [name, value]));
}

/**
 * A choice of the current player's, such as a game's level. A stored value that the schema rejects
 * reads as `initial`. Replace the value whole.
 */
export function option<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): WritableComputedRef<Value> {
  const stored = computed(() => values.value.get(name));
  return computed({
    get: () => v.parse(v.fallback(schema, initial), stored.value),
    set(next) {
      // Parsing makes a plain copy: a reactive proxy cannot be stored.
      const row = { owner: playerId.value, name, value: v.parse(schema, next), time: Date.now() };
      values.value = new Map(values.value).set(name, row.value);
      void optionOutbox.put(`${row.owner}/${name}`, row);
    },
  });
}
