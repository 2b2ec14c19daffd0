import { reportClassic } from './balance/classic';

const GAMES_A_CELL = 500;

console.log(`## Classic: the player's wins and their median length, ${GAMES_A_CELL} games a cell`);
reportClassic(GAMES_A_CELL);
