import { language, LANGUAGES } from '@/platform/i18n';
import { GAMES } from '../games';

/** The manifest has one name for all languages, so each joins them. Only the build loads this. */
export const SHORTCUTS = GAMES.map((card) => ({
  name: LANGUAGES.map((each) => {
    language.value = each;
    return card.title();
  }).join(' · '),
  url: `./#/${card.id}`,
}));
