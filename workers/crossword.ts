import { expose } from 'comlink';
import { deal, type DealRequest } from '@/games/crossword/ai/dealer';
import { unpackEntries, type PackedEntries } from '@/core/words/packedEntries';

const api = {
  deal: (packed: PackedEntries, request: DealRequest) => deal(unpackEntries(packed), request),
};

export type CrosswordApi = typeof api;

expose(api);
