import { shallowRef, watch } from 'vue';
import { useDictionary } from '@/lists/useDictionary';
import { prefetchDictionary } from '@/platform/dictionaryFiles';

const language = shallowRef(null);
const dictionary = useDictionary(language);

/** Chooses a language, and gives the status that its loading ends in. */
function choose(wanted) {
  language.value = wanted;
  return new Promise((resolve) => watch(dictionary.status, resolve, { once: true }));
}

Object.assign(window, { language, dictionary, choose, prefetchDictionary });
