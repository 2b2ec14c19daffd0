import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { t } from './messages';

export const wordCountText = (count: number): string => t('words', { count });

export const languageChoices = (): { value: ListLanguage; label: string }[] =>
  LIST_LANGUAGES.map((value) => ({ value, label: t(`language.${value}`) }));
