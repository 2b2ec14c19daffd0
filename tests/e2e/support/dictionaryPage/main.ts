import { computed, shallowRef, toRef, watch } from 'vue';
import { useDictionary } from '@/lists/useDictionary';
import { prefetchDictionary } from '@/platform/dictionaryFiles';

const language = shallowRef(null);
const { file, known } = useDictionary(() => language.value);
const status = computed(
  () => file.fault ?? { working: 'fetching', done: 'ready' }[file.status] ?? 'idle',
);
const { cancel, retry } = file;
const dictionary = { status, progress: toRef(file, 'progress'), cancel, retry, known };

/** Chooses a language, and gives the status that its loading ends in. */
function choose(wanted) {
  language.value = wanted;
  return new Promise((resolve) => watch(status, (now) => now !== 'fetching' && resolve(now)));
}

Object.assign(window, { language, dictionary, choose, prefetchDictionary });
