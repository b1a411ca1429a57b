import { setImmediate as nextTurn } from 'node:timers/promises';
import { Parser } from 'htmlparser2';

const tags = (names: string): Set<string> => new Set(names.split(' '));
const SKIPPED = tags('script style noscript template svg iframe title');
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 pre blockquote table ul ol dl hr');
const LINES = tags(
  'br div li tr dt dd section article header footer nav main aside figure caption option summary',
);
const SLICE_CHARS = 8192;

/**
 * Reads in slices, and lays nothing out. Converters that build a tree hold the event loop for many
 * seconds on a deeply nested page, where no timeout can reach them.
 */
export async function pageText(
  html: string,
  url: URL,
  signal: AbortSignal,
): Promise<{ title: string; text: string }> {
  const parts: string[] = [];
  const open: { name: string; skipped: boolean; verbatim: boolean; link?: string }[] = [];
  const title: string[] = [];
  /** The white space owed before the next word. The widest wins. */
  let gap = '';
  const widen = (wanted: string): void => {
    if (gap !== '\n\n' && (wanted !== ' ' || gap === '')) gap = wanted;
  };
  const write = (text: string): void => {
    parts.push(gap + text);
    gap = '';
  };
  const breakAround = (name: string): void => {
    if (PARAGRAPHS.has(name)) widen('\n\n');
    if (LINES.has(name)) widen('\n');
  };

  const parser = new Parser({
    onopentag(name, { href, hidden }) {
      const parent = open.at(-1);
      const skipped = parent?.skipped || SKIPPED.has(name) || hidden !== undefined;
      const target = name === 'a' && href && !href.startsWith('#') ? URL.parse(href, url.href) : null;
      const link = target?.protocol.startsWith('http') ? target.href : undefined;
      open.push({ name, skipped, verbatim: parent?.verbatim || name === 'pre', link });
      if (!skipped) breakAround(name);
    },
    ontext(text) {
      const element = open.at(-1);
      if (element?.name === 'title' && !open.at(-2)?.skipped) title.push(text);
      if (element?.skipped) return;
      if (element?.verbatim) return write(text);
      if (/^\s/.test(text)) widen(' ');
      if (text.trim()) write(text.trim().replace(/\s+/g, ' '));
      if (/\s$/.test(text)) widen(' ');
    },
    onclosetag(name) {
      const element = open.pop();
      if (element?.skipped) return;
      if (element?.link) parts.push(` [${element.link}]`);
      if (name === 'td' || name === 'th') {
        parts.push(' |');
        gap = ' ';
      }
      breakAround(name);
    },
  });
  for (let at = 0; at < html.length; at += SLICE_CHARS) {
    parser.write(html.slice(at, at + SLICE_CHARS));
    await nextTurn(undefined, { signal });
  }
  parser.end();
  return { title: title.join('').replace(/\s+/g, ' ').trim().slice(0, 500), text: parts.join('').trim() };
}
