import * as v from 'valibot';
import { watchEffect } from 'vue';
import { language, LANGUAGES, type Language } from '@/platform/i18n';
import { preference } from '@/platform/preferences';
import { theme } from '@/ui/theme';

const languageSchema = v.picklist(LANGUAGES);

function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.split('-')[0]);
  return codes.find((code) => v.is(languageSchema, code)) ?? 'en';
}

export const languageChoice = preference('language', languageSchema, browserLanguage());

/** Keeps the document in the chosen language and theme. */
export function applyAppearance(): void {
  const root = document.documentElement;
  watchEffect(() => {
    root.lang = language.value = languageChoice.value;
    root.dataset.theme = theme.value;
    const cover = getComputedStyle(root).getPropertyValue('--cover');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', cover);
  });
}
