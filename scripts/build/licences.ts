import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';
import { SOURCES, type DictionarySource } from './dictionarySources.ts';
import { inProject, readProjectFile } from './inProject.ts';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|copying|copyright|notice)/i;
const RULE = '='.repeat(40);

/** The service worker is built last, when this file must already be there to be precached. */
const SERVICE_WORKER_PACKAGES = ['core', 'precaching', 'routing', 'strategies'].map(
  (part) => `workbox-${part}`,
);

/** qr-scanner and read-excel-file each carry a copy of one of these, without its licence. */
const COPIED_PACKAGES = ['jsqr', 'saxen'];

/** An attribution licence asks for the author, the source and the changes, which its text lacks. */
const CREDITS: Readonly<Record<string, string>> = {
  'naughty-words':
    'List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc.\n' +
    'https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words\n' +
    'The single words of five of its languages are used, in capitals, to keep them out of puzzles\nand of the computer’s moves.',
  unpdf:
    'It holds PDF.js, © Mozilla Foundation, under the Apache License 2.0, whose text stands under jsqr.\n' +
    'https://github.com/mozilla/pdf.js',
};

const folderOf = (packageName: string): string => inProject(`node_modules/${packageName}`);

const section = (title: string, text: string): string => `${RULE}\n${title}\n${RULE}\n\n${text}\n`;

interface Licence {
  readonly title: string;
  readonly text: string;
}

function licenceIn(folder: string): Licence {
  const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8').trim();
  const about = JSON.parse(read('package.json')) as Record<'name' | 'version' | 'license', string>;
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  return {
    title: `${about.name} ${about.version}`,
    text: [CREDITS[about.name] ?? [], texts].flat().join('\n\n') || `Licence: ${about.license}`,
  };
}

export function dictionaryNotice({ packageNames, credit }: DictionarySource): string {
  const packages = packageNames.map(folderOf).map(licenceIn);
  const titles = packages.map(({ title }) => title).join('\n');
  return section(titles, [credit, ...packages.map(({ text }) => text)].join('\n\n'));
}

/** Packages with the very same licence share one copy of it. */
function packageNotices(folders: Iterable<string>): string[] {
  const titlesByText = new Map<string, Set<string>>();
  for (const { title, text } of [...folders].sort().map(licenceIn)) {
    titlesByText.set(text, (titlesByText.get(text) ?? new Set<string>()).add(title));
  }
  return Array.from(titlesByText, ([text, titles]) => section([...titles].join('\n'), text));
}

/** The byte order mark has a browser read UTF-8 where the host names no character set. */
export const textFile = (fileName: string, text: string): Rolldown.EmittedAsset => ({
  type: 'asset',
  fileName,
  source: `\uFEFF${text}`,
});

const bundledFolders = new Set([...SERVICE_WORKER_PACKAGES, ...COPIED_PACKAGES].map(folderOf));

function notePackagesIn(bundle: Rolldown.OutputBundle): void {
  const sources = Object.values(bundle).flatMap((output) =>
    output.type === 'chunk' ? output.moduleIds : output.originalFileNames.map(inProject),
  );
  for (const source of sources) {
    const folder = PACKAGE_FOLDER.exec(source.replaceAll('\\', '/'))?.[0];
    if (folder) bundledFolders.add(folder);
  }
}

/** For `worker.plugins`: each worker is a bundle of its own, made before the page's is done. */
export const workerLicences = (): Plugin => ({
  name: 'worker-licences',
  generateBundle: (_options, bundle) => notePackagesIn(bundle),
});

/** Writes licences.txt. Vite's own `build.license` sees neither workers nor fonts. */
export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle(_options, bundle) {
      notePackagesIn(bundle);
      const notices = [
        section('Τετράδιο · Tetradio', readProjectFile('LICENSE').trim()),
        ...Object.values(SOURCES).map(dictionaryNotice),
        ...packageNotices(bundledFolders),
      ];
      this.emitFile(textFile('licences.txt', notices.join('\n')));
    },
  };
}
