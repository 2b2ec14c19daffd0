import { reportBattle } from './balance/battle';
import { reportCampaign } from './balance/campaign';
import { reportClassic } from './balance/classic';
import { reportHands } from './balance/hands';
import { reportSpelling } from './balance/spelling';

const REPORTS: Record<string, () => void> = {
  classic() {
    console.log("## Classic: the player's wins and their median length, 500 games a cell");
    reportClassic(500);
  },
  battle() {
    console.log('## Battle');
    reportBattle(200);
    reportHands(10);
  },
  campaign() {
    console.log('## The campaign');
    reportCampaign(200);
  },
  spelling() {
    console.log("## The spelling battle: the player's wins, 100 games a cell");
    reportSpelling(100);
  },
};

const names = Object.keys(REPORTS);
const asked = process.argv.slice(2);
if (asked.every((name) => names.includes(name))) {
  for (const name of asked.length > 0 ? asked : names) REPORTS[name]?.();
} else {
  console.error(`Usage: bun run balance [${names.join(' | ')}]`);
  process.exitCode = 2;
}
