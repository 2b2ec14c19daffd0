import { resolve } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import layers from '../../scripts/lint/layers.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { layers },
  rules: { 'layers/one-way-imports': 'error' },
};

const IMPURE = 'Import only pure code here.';

test.each([
  ['src/games/duel/ai/a.ts', "import '../rules/judge'", undefined],
  ['src/games/duel/rules/a.ts', "import '../screens/wording'", IMPURE],
  ['src/games/duel/game.ts', "import '@/kit/session/gameStore'", IMPURE],
  ['src/core/words/a.ts', "import '@/games/duel/rules/judge'", 'core may not import games.'],
  ['src/games/duel/a.ts', "import '@/games/towers/game'", 'No folder of games imports another.'],
  ['src/features/print/a.ts', "import '../lists/a'", 'No folder of features imports another.'],
  ['src/games/duel/a.ts', "import type { A } from '@workers/duel'", undefined],
  ['src/games/duel/a.ts', "import A from '@workers/duel?worker'", undefined],
  ['src/games/duel/a.ts', "import { a } from '@workers/duel'", 'Import only types from workers.'],
  ['src/app/a.ts', "import '../games/duel'", undefined],
  ['src/kit/lists/a.ts', "import '../progress/digest'", undefined],
  ['src/kit/lists/a.ts', "void import('@/features/lists/a')", 'kit may not import features.'],
  ['src/platform/a.ts', "export * from '@/ui/notices'", 'platform may not import ui.'],
  ['workers/a.ts', "import '@/games/duel/game'", undefined],
  ['workers/a.ts', "import '@/platform/database'", IMPURE],
])('%s: %s', (file, code, complaint) => {
  expect(new Linter().verify(code, config, resolve(file))[0]?.message).toBe(complaint);
});
