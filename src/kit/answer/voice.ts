import { computed, onScopeDispose, proxyRefs, shallowRef } from 'vue';
import { soundOn } from '@/platform/sound';
import { LANGUAGE_FACTS, type ListLanguage } from '@/core/words/languages';

const DICTATION_RATE = 0.85;
/** These say nothing against the voice itself. iOS refuses to speak before the first tap. */
const PASSING_ERRORS = ['canceled', 'interrupted', 'not-allowed'];

const speech = 'speechSynthesis' in globalThis ? speechSynthesis : undefined;
const voices = shallowRef(speech?.getVoices() ?? []);
speech?.addEventListener('voiceschanged', () => (voices.value = speech.getVoices()));

/** Apple and Linux list these robotic voices ahead of the natural ones. */
const ROBOTIC = /eloquence|speech\.synthesis\.voice|espeak/i;

/** Android writes `el_GR`, and Firefox there `ell-GRC`. */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  const [code = '', region = ''] = lang.split(/[-_]/);
  return /^[a-z]{2,3}$/i.test(code) ? `${Intl.getCanonicalLocales(code).join()}-${region}` : '';
}

/** A voice that is not local would send the words away. */
function voiceFor(language: ListLanguage): SpeechSynthesisVoice | undefined {
  const rank = (voice: SpeechSynthesisVoice): number =>
    2 * Number(ROBOTIC.test(voice.voiceURI)) +
    Number(tagOf(voice) !== LANGUAGE_FACTS[language].tag);
  return voices.value
    .filter((voice) => voice.localService && tagOf(voice).startsWith(`${language}-`))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** The device's own voice for a language, if it has one and sound is on. */
export function useVoice(language: ListLanguage) {
  const voice = computed(() => (soundOn.value ? voiceFor(language) : undefined));
  onScopeDispose(() => speech?.cancel());

  function say(text: string): void {
    const chosen = voice.value;
    if (!chosen) return;
    // Capitals would be read out letter by letter.
    const utterance = new SpeechSynthesisUtterance(text.toLowerCase());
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
