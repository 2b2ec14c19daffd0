import { dirname, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const PURE = ['words', 'grids', 'memory rules', 'rules', 'ai', 'game'];
const SCREEN_KIT = ['ui', 'platform', 'i18n'];
const FEATURE_KIT = ['words', 'links', 'players', ...SCREEN_KIT];
const MEMORY = ['memory', 'memory rules'];

/** What each layer may import, besides itself and `lib`. `docs/architecture.md` has the reasons. */
const MAY_IMPORT = {
  lib: [],
  words: [],
  platform: [],
  i18n: [],
  'memory rules': ['words'],
  grids: ['words'],
  rules: ['words', 'grids', 'memory rules'],
  ai: ['rules', 'words', 'grids'],
  game: PURE,
  art: ['rules'],
  'print rules': ['words', 'grids'],
  'class rules': ['words'],
  workers: [...PURE, 'art', 'print rules'],
  scripts: PURE,
  ui: ['platform', 'i18n'],
  links: SCREEN_KIT,
  letters: ['words', ...SCREEN_KIT],
  players: ['words', ...SCREEN_KIT],
  play: FEATURE_KIT,
  memory: ['memory rules', 'worker types', ...FEATURE_KIT],
  spelling: ['words', ...SCREEN_KIT],
  lists: [...MEMORY, 'play', 'worker types', ...FEATURE_KIT],
  class: ['class rules', 'lists', 'worker types', ...FEATURE_KIT],
  print: ['print rules', 'grids', 'lists', 'worker types', ...FEATURE_KIT],
  messages: ['i18n'],
  screens: [
    ...PURE,
    'art',
    'memory',
    'spelling',
    'letters',
    'messages',
    'class',
    'class rules',
    'lists',
    'play',
    'worker types',
    ...FEATURE_KIT,
  ],
  card: ['screens', 'messages', 'play', ...SCREEN_KIT],
  app: ['card', 'class', 'class rules', 'print', 'lists', 'play', ...FEATURE_KIT],
};

const GAME_LAYERS = ['rules', 'ai', 'art', 'game', 'messages', 'screens'];

function placeOf(path) {
  const [top, folder, game, part] = relative(ROOT, path).replace(/\.ts$/, '').split(/[\\/]/);
  if (top !== 'src') return { layer: top };
  if (folder !== 'games' && game === 'rules') return { layer: `${folder} rules` };
  if (folder !== 'games') return { layer: folder };
  return { layer: GAME_LAYERS.includes(part) ? part : 'card', game };
}

function pathOf(specifier, importer) {
  if (specifier.startsWith('@/')) return resolve(ROOT, 'src', specifier.slice('@/'.length));
  if (specifier.startsWith('@workers/')) return resolve(ROOT, specifier.slice('@'.length));
  return specifier.startsWith('.') ? resolve(dirname(importer), specifier) : null;
}

function create(context) {
  const from = placeOf(context.filename);

  function check({ source, importKind }) {
    const path = typeof source?.value === 'string' && pathOf(source.value, context.filename);
    if (!path) return;
    const to = placeOf(path);
    // A `?worker` import hands over a constructor, and none of the worker's code.
    const onlyTypes = importKind === 'type' || source.value.endsWith('?worker');
    const target = to.layer === 'workers' && onlyTypes ? 'worker types' : to.layer;

    if (from.game && to.game && from.game !== to.game) {
      context.report({ node: source, message: 'No game imports another.' });
    } else if (to.layer !== from.layer && !['lib', ...MAY_IMPORT[from.layer]].includes(target)) {
      context.report({ node: source, message: `${from.layer} may not import ${to.layer}.` });
    }
  }

  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}

export default { rules: { 'one-way-imports': { create } } };
