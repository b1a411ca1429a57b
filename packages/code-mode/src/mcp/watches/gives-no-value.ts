const STRING_OR_COMMENT = /("""|''')(?:\\.|[^\\])*?\1|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*'|#[^\n]*/gs;
const NO_VALUE =
  /^(?:(?:async|def|class|lambda|if|elif|else|for|while|except|finally|with)\b|print\s*\(\)\s*$|\w+\s*(?::[^=]+|[-+*/|])?=(?!=))/;

/** A filter's statements, one a line, with nothing in their strings and brackets. */
function outline(filter: string): string[] {
  let depth = 0;
  let text = '';
  for (const char of filter.replace(STRING_OR_COMMENT, (found) => (found[0] === '#' ? '' : '""'))) {
    if (')]}'.includes(char)) depth--;
    if (depth === 0) text += char;
    if ('([{'.includes(char)) depth++;
  }
  return text
    .replace(/\\\r?\n/g, ' ')
    .split('\n')
    .filter((line) => line.trim());
}

/**
 * Whether a filter plainly cannot give a result, as one that ends on `def` or an `if` statement, which would make a
 * watch that never fires. It goes by the text, since the edge build has no parser.
 */
export function givesNoValue(filter: string): boolean {
  const lines = outline(filter);
  const indentOf = (line: string): number => line.search(/\S/);
  const margin = indentOf(lines[0] ?? '');
  let statement = '';
  for (const line of lines) {
    if (indentOf(line) <= margin) statement = line.trim();
    if (/\breturn\b/.test(line) && !/^(?:async\s+def|def|class)\b/.test(statement)) return false;
  }
  return NO_VALUE.test(statement) && !statement.includes(';');
}
