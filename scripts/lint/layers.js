import { dirname, relative, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');
/** A folder of `src` imports only from those after it. */
const LAYERS = ['app', 'games', 'features', 'kit', 'ui', 'platform', 'core'];
/** The code that runs alike in a page, a worker, a test and a script. */
const PURE = /^src\/(core\/|games\/\w+\/(rules\/|ai\/|art\/|game(\.ts)?$))/;

function complaintAbout(from, to) {
  const [[fromTop, fromLayer, fromPart], [toTop, toLayer, toPart]] = [from, to].map((path) =>
    path.split('/'),
  );
  if (toTop !== 'src') return toTop === fromTop ? null : `Import only types from ${toTop}.`;
  if ((fromTop !== 'src' || PURE.test(from)) && !PURE.test(to))
    return 'Import only pure code here.';
  if (fromTop !== 'src') return null;
  if (LAYERS.indexOf(toLayer) < LAYERS.indexOf(fromLayer))
    return `${fromLayer} may not import ${toLayer}.`;
  const areSiblings = fromLayer === toLayer && fromPart !== toPart;
  return areSiblings && ['games', 'features'].includes(toLayer)
    ? `No folder of ${toLayer} imports another.`
    : null;
}

function create(context) {
  function check({ source, importKind }) {
    const specifier = String(source?.value);
    // A `?worker` import hands over a constructor, and none of the worker's code.
    const isWorkerHandle = importKind === 'type' || specifier.endsWith('?worker');
    if (
      !/^(\.|@\/|@workers\/)/.test(specifier) ||
      (specifier.startsWith('@workers/') && isWorkerHandle)
    )
      return;
    const path = specifier.replace(/^@\//, `${ROOT}/src/`).replace(/^@/, `${ROOT}/`);
    const [from, to] = [context.filename, resolve(dirname(context.filename), path)].map((file) =>
      relative(ROOT, file).replaceAll('\\', '/'),
    );
    const message = complaintAbout(from, to);
    if (message) context.report({ node: source, message });
  }
  return {
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
  };
}

export default { rules: { 'one-way-imports': { create } } };
