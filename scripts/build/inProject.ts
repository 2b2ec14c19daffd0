import { fileURLToPath } from 'node:url';

/** The path of a file or folder in the project. */
export const inProject = (path: string): string =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
