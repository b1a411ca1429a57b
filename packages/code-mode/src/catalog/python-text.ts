/** A JSON value as Python source. */
export function pythonLiteral(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : `float("${value}")`;
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(pythonLiteral).join(', ')}]`;
  if (value instanceof Date) return pythonLiteral(value.toJSON());
  if (typeof value !== 'object') return JSON.stringify(String(value));
  const entries = Object.entries(value).map(([key, item]) => `${pythonLiteral(key)}: ${pythonLiteral(item)}`);
  return `{${entries.join(', ')}}`;
}

const textLines = (text: string): string[] =>
  text
    .toWellFormed()
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/\p{Cc}/gu, ' ').trimEnd())
    .filter((line) => line !== '');

/** A trailing comment, in which quotes and backslashes need no escapes. */
export function comment(text: string): string {
  const line = textLines(text).join(' ').replace(/ {2,}/g, ' ').trim();
  return line && ` # ${line}`;
}

/** A function's body. Text that a docstring would have to escape becomes comments, and so stays as written. */
export function functionBody(text: string): string {
  const lines = textLines(text.trim());
  if (lines.length === 0) return ' ...';
  const joined = lines.join('\n  ');
  if (/\\|"""/.test(joined)) return `${lines.map((line) => `\n  # ${line}`).join('')}\n  ...`;
  return `\n  """${joined}${joined.endsWith('"') ? ' ' : ''}"""`;
}

export const shorten = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
