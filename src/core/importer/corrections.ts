import { hasGreek } from '@/core/words/alphabet';
import type { Correction, Line, PageLine, Role } from './reading';

const makesEntry = (role: Role | undefined): boolean => role === 'word' || role === 'form';

/** A word has one meaning, so the piece that had the role gives it up, or takes the other's. */
function displaced({ pieces, roles }: PageLine, piece: number, role: Role): [number, Role][] {
  const start = Math.max(0, roles.slice(0, piece + 1).lastIndexOf('word'));
  const next = roles.indexOf('word', Math.max(piece, roles.indexOf('word')) + 1);
  const find = (wanted: Role): number =>
    roles.findIndex(
      (each, at) =>
        each === wanted &&
        at !== piece &&
        (at >= start || start === roles.indexOf('word')) &&
        (next < 0 || at < next),
    );
  const [word, meaning] = [find('word'), find('meaning')];
  if (role === 'meaning' && meaning >= 0)
    return [[meaning, roles[piece] === 'word' ? 'word' : 'none']];
  // Two columns in one alphabet may both hold words.
  const isTurned = word >= 0 && hasGreek(pieces[word]!) !== hasGreek(pieces[piece]!);
  return role === 'word' && roles[piece] === 'meaning' && isTurned ? [[word, 'meaning']] : [];
}

/** What a tap means: a piece takes this role in every line of its shape, or in its own line alone. */
export function correctionsOf(
  line: PageLine,
  piece: number,
  role: Role,
  isAlone = false,
): Correction[] {
  // A line that goes with the one above it cannot follow itself, so only every other line changes.
  const goesWithAbove = role === 'meaning' || role === 'sentence';
  const takesTurns = goesWithAbove && line.kind !== 'prose' && makesEntry(line.roles[piece]);
  const scope = isAlone ? { line: line.number } : takesTurns ? { turn: line.turn } : {};
  return [...displaced(line, piece, role), [piece, role] as const].map(([at, given]) => ({
    shape: line.shape,
    piece: at,
    role: given,
    ...scope,
  }));
}

/** The roles of a line's pieces: those that were guessed, under the corrections that reach it. */
export function correctedRoles(
  line: Line,
  guessed: readonly Role[],
  corrections: readonly Correction[],
): Role[] {
  const roles = line.pieces.map((_, at) => guessed[Math.min(at, guessed.length - 1)]!);
  for (const { shape, piece, role, line: number = line.number, turn = line.turn } of corrections) {
    const reaches = shape === line.shape && number === line.number && turn === line.turn;
    if (reaches && piece < roles.length) roles[piece] = role;
  }
  return roles;
}
