import * as v from 'valibot';
import { computed, shallowRef } from 'vue';
import { preference } from '@/platform/preferences';

export const THEME_CHOICES = ['system', 'light', 'dark'] as const;

export const themeChoice = preference('theme', v.picklist(THEME_CHOICES), 'system');

const darkScheme = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = shallowRef(darkScheme.matches);
darkScheme.addEventListener('change', ({ matches }) => (systemIsDark.value = matches));

export const theme = computed<'light' | 'dark'>(() => {
  if (themeChoice.value !== 'system') return themeChoice.value;
  return systemIsDark.value ? 'dark' : 'light';
});
