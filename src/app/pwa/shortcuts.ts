import { language, LANGUAGES } from '@/platform/i18n';
import { GAMES } from '../games';

/** For the manifest, which has one name in every language. Only the build loads this. */
export const SHORTCUTS = GAMES.map((card) => ({
  name: LANGUAGES.map((each) => {
    language.value = each;
    return card.title();
  }).join(' · '),
  url: `./#/${card.id}`,
}));
