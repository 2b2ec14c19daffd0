import { expose } from 'comlink';
import { sealOf } from '@/core/lib/seal';
import type { Dictionary } from '@/core/words/dictionary';
import { unpackDictionary } from '@/core/words/dictionaryFile';

let open: { seal: number; dictionary: Dictionary } | undefined;

const api = {
  /** The file comes with every question, so that a worker started afresh can answer it too. */
  known(file: Uint8Array, forms: readonly string[]): string[] {
    const seal = sealOf(file);
    if (open?.seal !== seal) open = { seal, dictionary: unpackDictionary(file) };
    const { dictionary } = open;
    return forms.filter((form) => dictionary.has(form));
  },
};

export type DictionaryApi = typeof api;

expose(api);
