import { dirname, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
const PURE = ['words', 'rules', 'ai'];
const SCREEN_KIT = ['ui', 'platform', 'i18n'];

/** What each layer may import, besides itself and `lib`. `docs/architecture.md` has the reasons. */
const MAY_IMPORT = {
  lib: [],
  words: [],
  platform: [],
  i18n: [],
  rules: ['words'],
  ai: ['rules', 'words'],
  workers: PURE,
  scripts: PURE,
  ui: ['platform', 'i18n'],
  play: SCREEN_KIT,
  lists: ['words', 'worker types', ...SCREEN_KIT],
  screens: [...PURE, 'lists', 'play', 'worker types', ...SCREEN_KIT],
  card: ['screens', 'play', ...SCREEN_KIT],
  app: ['card', 'words', 'lists', 'play', ...SCREEN_KIT],
};

const GAME_LAYERS = { rules: 'rules', ai: 'ai', ui: 'screens' };

function placeOf(path) {
  const [top, folder, game, part] = relative(ROOT, path).split(/[\\/]/);
  if (top !== 'src') return { layer: top };
  return folder === 'games' ? { layer: GAME_LAYERS[part] ?? 'card', game } : { layer: folder };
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
