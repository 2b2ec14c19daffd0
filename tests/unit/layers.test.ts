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

test.each([
  ['src/games/duel/ai/a.ts', "import '../rules/judge'", undefined],
  ['src/games/duel/rules/a.ts', "import '../ai/dealer'", 'rules may not import ai.'],
  [
    'src/games/duel/screens/a.ts',
    "import '@/games/towers/rules/field'",
    'No game imports another.',
  ],
  ['src/games/duel/screens/a.ts', "import type { A } from '@workers/duel'", undefined],
  [
    'src/games/duel/screens/a.ts',
    "import { a } from '@workers/duel'",
    'screens may not import workers.',
  ],
  ['src/app/a.ts', "import '../games/duel'", undefined],
  ['src/app/a.ts', "void import('../games/duel/screens/match')", 'app may not import screens.'],
  ['src/play/a.ts', "export * from '@/lists/library'", 'play may not import lists.'],
  ['src/games/duel/game.ts', "import '@/play/gameStore'", 'game may not import play.'],
  ['workers/a.ts', "import '@/platform/database'", 'workers may not import platform.'],
])('%s: %s', (file, code, complaint) => {
  expect(new Linter().verify(code, config, resolve(file))[0]?.message).toBe(complaint);
});
