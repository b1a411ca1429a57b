/** Models sometimes put a whole script in a Markdown fence. */
export const unfence = (source: string): string =>
  /^\s*```\w*[ \t]*\r?\n(.*)\n\s*```\s*$/s.exec(source)?.[1] ?? source;
