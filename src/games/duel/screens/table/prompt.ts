import { t } from '../../messages';
import type { Cell } from '../../rules/grid';
import type { DuelState } from '../../rules/turns';
import { nameOf, type Seating } from '../wording';
import type { Draft } from './useDraft';

/** What the player to move should do next. */
export function promptFor(
  { position, toMove }: DuelState,
  seating: Seating,
  draft: Draft,
  openCells?: ReadonlySet<Cell>,
): string {
  const word = draft.word;
  if (draft.ghost) return position.isEmpty && draft.ghost.verdict.ok ? t('prompt.open') : '';
  if (word !== null && openCells)
    return t(openCells.size > 0 ? 'prompt.aimAtDot' : 'prompt.noRoom', { word });
  if (word !== null) return t('prompt.aim', { word });

  const letter = position.letters[draft.chosenCell ?? -1];
  if (letter && !position.isOpenPlay) {
    const isInAWord = [...position.wordsLeft].some((left) => left.includes(letter));
    return t(isInAWord ? 'prompt.withLetter' : 'prompt.noneWithLetter', { letter });
  }
  const verb = position.isOpenPlay ? 'type' : 'pick';
  const name = nameOf(seating, toMove);
  return seating.opponent === 'person' ? t(`prompt.${verb}As`, { name }) : t(`prompt.${verb}`);
}
