import * as v from 'valibot';
import { customRef, type Ref } from 'vue';

const PREFIX = 'tetradio:';

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Without storage the choice still holds until the page closes.
  }
}

/**
 * A choice of the device's, kept in localStorage and followed across tabs. A stored value that the
 * schema rejects reads as `initial`. Call it once for each name, at the top of a module. A player's
 * own choice is an `option`.
 */
export function preference<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): Ref<Value> {
  const key = PREFIX + name;
  const stored = (): Value => v.parse(v.fallback(schema, initial), read(key));
  let value = stored();
  return customRef((track, trigger) => {
    addEventListener('storage', (event) => {
      if (event.key !== key) return;
      value = stored();
      trigger();
    });
    return {
      get() {
        track();
        return value;
      },
      set(next) {
        write(key, (value = next));
        trigger();
      },
    };
  });
}

/** Every stored preference by name, for a backup. */
export function storedPreferences(): Record<string, unknown> {
  const names = storedKeys().flatMap((key) =>
    key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
  );
  return Object.fromEntries(names.map((name) => [name, read(PREFIX + name)]));
}

/** Adds the preferences that this device has not set for itself. */
export function addPreferences(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) {
    const key = PREFIX + name;
    write(key, read(key) ?? value);
    dispatchEvent(new StorageEvent('storage', { key }));
  }
}

export function removePreferences(names: readonly string[]): void {
  for (const name of names) localStorage.removeItem(PREFIX + name);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
