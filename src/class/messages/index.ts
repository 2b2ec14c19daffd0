import { translator } from '@/i18n';
import el from './el.json';
import en from './en.json';

export const t = translator({ el, en });
