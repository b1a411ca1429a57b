import { styleText } from 'node:util';

const WIDTH = 78;

export const bold = (text: string): string => styleText('bold', text);
export const dim = (text: string): string => styleText('dim', text);

export function paragraph(text: string, style: (line: string) => string = String): void {
  const lines = text.split('\n').flatMap((line) => line.match(/\S.{0,75}(?=\s|$)|\S+/g) ?? ['']);
  for (const line of lines) console.log(`  ${style(line)}`);
}

export function heading(title: string): void {
  console.log(`\n${dim('──')} ${bold(title)} ${dim('─'.repeat(WIDTH - title.length - 4))}\n`);
}

export function event(label: string, text: string): void {
  console.log(`  ${styleText('cyan', label.padEnd(8))}${text}`);
}

export function detail(text: string): void {
  console.log(`${' '.repeat(10)}${text}`);
}

export function script(code: string): void {
  console.log();
  for (const line of code.split('\n')) console.log(`    ${dim('│')} ${styleText('yellow', line)}`.trimEnd());
  console.log();
}

export function answer(text: string): void {
  console.log();
  paragraph(text, (line) => styleText(['bold', 'green'], line));
}

export function describeCall(toolName: string, input: unknown): string {
  const keywords = Object.entries(input ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return `${toolName}(${keywords.join(', ')})`;
}

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

export function table(columns: string[], rows: Record<string, number[]>): void {
  const cells = (texts: string[]): string => texts.map((text) => text.padStart(14)).join('');
  console.log(`  ${''.padEnd(20)}${bold(cells(columns))}`);
  for (const [label, values] of Object.entries(rows)) {
    console.log(`  ${label.padEnd(20)}${cells(values.map((value) => value.toLocaleString('en-US')))}`);
  }
}
