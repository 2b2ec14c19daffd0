import { computed, shallowRef, watch } from 'vue';
import { useDictionary } from '@/kit/lists/useDictionary';

const language = shallowRef(null);
const { file, known } = useDictionary(() => language.value);
const status = computed(
  () => file.fault ?? { working: 'fetching', done: 'ready' }[file.status] ?? 'idle',
);
const dictionary = { status, known };

/** Chooses a language, and gives the status that its loading ends in. */
function choose(wanted) {
  language.value = wanted;
  return new Promise((resolve) => watch(status, (now) => now !== 'fetching' && resolve(now)));
}

Object.assign(window, { language, dictionary, choose });
