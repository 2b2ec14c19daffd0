import { runnerImport, type Plugin } from 'vite';
import { inProject } from './inProject.ts';
import { messages } from './messages.ts';

export interface Shortcut {
  readonly name: string;
  readonly url: string;
}

const withoutPictures: Plugin = {
  name: 'without-pictures',
  load: (id) => (id.endsWith('.vue') ? 'export default {}' : null),
};

/** Asks the games' cards. */
export async function readShortcuts(): Promise<Shortcut[]> {
  const { module } = await runnerImport<{ SHORTCUTS: Shortcut[] }>(
    inProject('src/app/pwa/shortcuts.ts'),
    {
      resolve: { alias: { '@': inProject('src') } },
      plugins: [messages(), withoutPictures],
    },
  );
  return module.SHORTCUTS;
}
