import { expose } from 'comlink';
import { chooseMove } from '@/games/duel/ai/chooseMove';
import { adviseSetUp, deal } from '@/games/duel/ai/dealer';

const api = { deal, adviseSetUp, chooseMove };

export type DuelApi = typeof api;

expose(api);
