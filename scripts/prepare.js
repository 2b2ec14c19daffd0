// A package that is installed from a git URL arrives unbuilt, and often without its dev dependencies.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const usesBun = process.env.npm_config_user_agent?.startsWith('bun/') ?? false;

/** @type {(command: string) => void} */
const run = (command) => void execSync(command, { stdio: ['ignore', 2, 2] });

if (!existsSync('dist/index.html')) {
  if (!existsSync('node_modules/vite')) {
    run(
      usesBun
        ? 'bun install --ignore-scripts'
        : 'npm install --ignore-scripts --include=dev --global=false --prefix . --no-package-lock',
    );
  }
  run(`${usesBun ? 'bun' : 'npm'} run build`);
}
