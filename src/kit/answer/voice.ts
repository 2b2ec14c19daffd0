import { computed, onScopeDispose, proxyRefs, shallowRef } from 'vue';
import { soundOn } from '@/platform/sound';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';

const DICTATION_RATE = 0.85;
/** These say nothing against the voice itself. iOS refuses to speak before the first tap. */
const PASSING_ERRORS = ['canceled', 'interrupted', 'not-allowed'];

const speech = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;
const voices = shallowRef(speech?.getVoices() ?? []);
speech?.addEventListener('voiceschanged', () => (voices.value = speech.getVoices()));

/** A voice that is not local would send the words away. Android writes `el_GR`. */
function voiceFor(language: ListLanguage): SpeechSynthesisVoice | undefined {
  const own = voices.value.filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === language,
  );
  return own.find(({ lang }) => lang.replace('_', '-') === LANGUAGE_FACTS[language].tag) ?? own[0];
}

/** The device's own voice for a language, if it has one and sound is on. */
export function useVoice(language: ListLanguage) {
  const voice = computed(() => (soundOn.value ? voiceFor(language) : undefined));
  onScopeDispose(() => speech?.cancel());

  function say(text: string): void {
    const chosen = voice.value;
    if (!chosen) return;
    const utterance = new SpeechSynthesisUtterance(text);
    // Android needs the language as well as the voice.
    Object.assign(utterance, { voice: chosen, lang: chosen.lang, rate: DICTATION_RATE });
    utterance.onerror = ({ error }) => {
      if (!PASSING_ERRORS.includes(error))
        voices.value = voices.value.filter((each) => each !== chosen);
    };
    speech?.cancel();
    speech?.speak(utterance);
  }

  return proxyRefs({ canSpeak: computed(() => !!voice.value), say });
}
