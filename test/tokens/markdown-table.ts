/** Padded, so that it reads in a terminal too. All columns but the first are right-aligned. */
export function markdownTable(header: string[], rows: (string | number)[][]): string {
  const texts = [header, ...rows].map((row) => row.map((cell) => cell.toLocaleString('en-US')));
  const widths = header.map((_, column) => Math.max(...texts.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string =>
    `| ${widths.map((width, column) => row[column]?.[column === 0 ? 'padEnd' : 'padStart'](width)).join(' | ')} |`;
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  return [line(header), line(rule), ...texts.slice(1).map(line)].join('\n');
}
