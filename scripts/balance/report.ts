export const percent = (value: number): string => `${value.toFixed(1)} %`;

/** As Markdown, so that it can go straight into the design document. */
export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${lines.join('\n')}\n`);
}

/** A target that is missed fails the run. */
export function check(target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${target}`);
  if (!isMet) process.exitCode = 1;
}
