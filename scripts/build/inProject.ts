import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The full path of a file or folder of the project. */
export const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const readProjectFile = (path: string): string => readFileSync(inProject(path), 'utf8');
