import { expose } from 'comlink';
import { dictionaryIn } from '@/core/words/dictionaryFile';

const api = {
  /** The file comes with every question, so that a worker started afresh can answer it too. */
  known(file: Uint8Array, forms: readonly string[]): string[] {
    const dictionary = dictionaryIn(file);
    return forms.filter((form) => dictionary.has(form));
  },
};

export type DictionaryApi = typeof api;

expose(api);
