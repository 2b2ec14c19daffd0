import { fail, ok, type Result } from '@/lib/result';
import type { StorageFault } from '@/platform/database';
import { readGame, readOpenGames, unsavedGames, writeGame } from './gameStore';
import type { Progress, SavedGame, SaveFormat } from './savedGame';

export type SaveFault = StorageFault | 'stale';

/** One game's place in storage. Its writes go out one at a time, in the order they were asked for. */
export class SaveSlot<Game> {
  private queue: Promise<unknown> = Promise.resolve();
  private latest: SavedGame | undefined;
  private revision: number;

  constructor(
    private readonly format: SaveFormat<Game>,
    readonly id: string,
    stored?: SavedGame,
  ) {
    this.latest = stored;
    this.revision = stored?.revision ?? 0;
  }

  get isOpen(): boolean {
    return this.latest?.status === 'open';
  }

  save(record: Game, progress: Progress): Promise<Result<number, SaveFault>> {
    const { game, version } = this.format;
    const status = progress.outcome ? 'closed' : 'open';
    return this.write({
      id: this.id,
      game,
      version,
      revision: 0,
      time: 0,
      status,
      ...progress,
      record,
    });
  }

  async abandon(): Promise<void> {
    if (this.latest && this.isOpen) await this.write({ ...this.latest, status: 'closed' });
  }

  private write(row: SavedGame): Promise<Result<number, SaveFault>> {
    this.latest = row;
    const written = this.queue.then(async () => {
      const result = await writeGame({ ...row, revision: this.revision, time: Date.now() });
      if (result.ok) this.revision = result.value;
      return result;
    });
    this.queue = written;
    return written;
  }
}

export interface Opened<Game> {
  readonly slot: SaveSlot<Game>;
  readonly record: Game;
}

export function openRow<Game>(
  format: SaveFormat<Game>,
  row: SavedGame,
): Result<Opened<Game>, 'newer' | 'damaged'> {
  if (row.version > format.version) return fail('newer');
  const record = format.read(row.record, row.version);
  return record === null
    ? fail('damaged')
    : ok({ slot: new SaveSlot(format, row.id, row), record });
}

/** The game with that id if there is one, and otherwise the unfinished games of its kind. */
export async function findCandidates(
  game: string,
  id: string | undefined,
): Promise<Result<SavedGame[], StorageFault>> {
  const named = id === undefined ? ok(undefined) : await readGame(id);
  if (named.ok && named.value?.game === game) return ok([named.value]);
  const open = named.ok ? await readOpenGames() : named;
  if (open.ok) return ok(open.value.filter((row) => row.game === game));
  const inMemory = unsavedGames().filter((row) => row.game === game && row.status === 'open');
  return inMemory.length > 0 ? ok(inMemory) : open;
}
