import { reportBattle } from './balance/battle';
import { reportClassic } from './balance/classic';

const GAMES = 500;

// `bun run balance battle` measures one rule set alone.
const [only] = process.argv.slice(2);
if (only !== 'battle') {
  console.log(`## Classic: the player's wins and their median length, ${GAMES} games a cell`);
  reportClassic(GAMES);
}
if (only !== 'classic') {
  console.log('\n## Battle');
  reportBattle(GAMES);
}
