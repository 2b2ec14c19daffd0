import { boardForm } from '@/core/words/boardForm';
import { entryLine } from '@/core/words/packedEntries';
import { asLines, readListFile, refuse } from './listFile';

const path = process.argv[2] ?? refuse('Usage: bun run words FILE');
const { entries, language } = await readListFile(path);
process.stdout.write(
  asLines(
    entries.map(({ spelling, clue }) =>
      entryLine({ spelling: boardForm(spelling, language), clue }),
    ),
  ),
);
