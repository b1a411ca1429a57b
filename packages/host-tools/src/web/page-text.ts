import { setImmediate as nextTurn } from 'node:timers/promises';
import { Parser } from 'htmlparser2';
import { TableGrid } from './table-grid.ts';
import { TextWriter } from './text-writer.ts';

const tags = (names: string): Set<string> => new Set(names.split(/\s+/));
const SKIPPED = tags('script style noscript template svg iframe title annotation rp');
const PARAGRAPHS = tags('p h1 h2 h3 h4 h5 h6 pre blockquote table ul ol dl hr');
const LINES = tags(`br div li tr dt dd section article header footer nav main aside figure figcaption caption
  option summary details address form fieldset legend center dialog`);
const WORDS = tags('button label select textarea');
/** Unmarked, these would change what they touch: 10<sup>6</sup> is not 106, and a struck price no longer holds. */
const MARKS = new Map<string, [string, string]>([
  ['sup', ['^(', ')']],
  ['rt', ['(', ')']],
  ...['del', 's', 'strike'].map((name): [string, [string, string]] => [name, ['~~', '~~']]),
]);
/** A line break in a cell would split its row. A longer cell is a page's layout, and keeps its paragraphs. */
const DATA_CELL_CHARS = 200;
const SLICE_CHARS = 8192;

type Attributes = Record<string, string | undefined>;
type Element = {
  name: string;
  skipped: boolean;
  verbatim: boolean;
  /** How much text came before the table cell that this is in. */
  cellStart?: number;
  grid?: TableGrid;
  /** For an ordered list, the number of its next item. */
  number?: number;
  closing?: string;
};

/** A browser's search opens `until-found`, and React streams a page's parts as hidden `S:<n>` elements. */
const isHidden = ({ hidden, id = '' }: Attributes): boolean =>
  hidden !== undefined && hidden !== 'until-found' && !/^S:[\da-f]+$/.test(id);

const integerOf = (text = ''): number | undefined => (/^-?\d{1,9}$/.test(text) ? Number(text) : undefined);

/**
 * Reads in slices, and lays nothing out. Converters that build a tree hold the event loop for many
 * seconds on a deeply nested page, where no timeout can reach them.
 */
export async function pageText(
  html: string,
  { url, isXml, signal }: { url: URL; isXml: boolean; signal: AbortSignal },
): Promise<{ title: string; text: string }> {
  const out = new TextWriter();
  const open: Element[] = [];
  const title: string[] = [];
  let base: URL | null = null;

  function address(href: string | undefined): string | undefined {
    const target = href && !href.startsWith('#') ? URL.parse(href, (base ?? url).href) : null;
    return target && /^(https?|mailto|tel):$/.test(target.protocol) ? target.href : undefined;
  }

  function breakAround({ name, cellStart, verbatim }: Element): void {
    const inCell = cellStart !== undefined && out.length - cellStart < DATA_CELL_CHARS;
    const gap = PARAGRAPHS.has(name) ? '\n\n' : LINES.has(name) ? '\n' : undefined;
    if (gap) out.widen(inCell && !verbatim ? ' ' : gap);
    if (WORDS.has(name)) out.widen(' ');
  }

  /** Writes what comes before an element's text, and gives what comes after it. */
  function begin({ name, grid }: Element, attributes: Attributes, parent?: Element): string | undefined {
    if (name === 'base' && attributes.href) base ??= URL.parse(attributes.href, url.href);
    if (name === 'img' && attributes.alt?.trim()) out.flow(` [image: ${attributes.alt.trim()}] `);
    if (name === 'meta' && attributes['http-equiv']?.toLowerCase() === 'refresh') {
      const target = address(/url\s*=\s*['"]?([^'"]+)/i.exec(attributes.content ?? '')?.[1]);
      if (target) out.flow(` This page forwards to [${target}] `);
    }
    if (name === 'li' && parent?.number !== undefined) {
      const number = integerOf(attributes.value) ?? parent.number;
      parent.number = number + 1;
      out.prefix(`${number}. `);
      return '';
    }
    if (name === 'tr') grid?.nextRow();
    if (name === 'td' || name === 'th') {
      const { before = 0, after = 0 } = grid?.place(attributes.colspan, attributes.rowspan) ?? {};
      out.prefix('| '.repeat(before));
      return ' |'.repeat(after + 1);
    }
    const link = name === 'a' && address(attributes.href);
    if (link) return ` [${link}]`;
    const [opening, closing] = MARKS.get(name) ?? [];
    if (opening) out.prefix(opening);
    return closing;
  }

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const parent = open.at(-1);
        const element: Element = {
          name,
          skipped: parent?.skipped || SKIPPED.has(name) || isHidden(attributes),
          verbatim: parent?.verbatim || name === 'pre' || name === 'textarea',
          cellStart:
            name === 'td' || name === 'th' ? out.length : name === 'table' ? undefined : parent?.cellStart,
          grid: name === 'table' ? new TableGrid() : parent?.grid,
          number: name === 'ol' ? (integerOf(attributes.start) ?? 1) : undefined,
        };
        open.push(element);
        if (element.skipped) return;
        breakAround(element);
        element.closing = begin(element, attributes, parent);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element?.name === 'title' && !open.at(-2)?.skipped) title.push(text);
        if (element?.skipped) return;
        if (element?.verbatim) out.write(text);
        else out.flow(text);
      },
      onclosetag(name) {
        const element = open.pop();
        if (!element || element.skipped) return;
        if (element.closing !== undefined) out.suffix(element.closing);
        if (name === 'td' || name === 'th') out.widen(' ');
        breakAround(element);
      },
    },
    { recognizeSelfClosing: isXml },
  );
  for (let at = 0; at < html.length; at += SLICE_CHARS) {
    parser.write(html.slice(at, at + SLICE_CHARS));
    await nextTurn(undefined, { signal });
  }
  parser.end();
  return { title: title.join('').replace(/\s+/g, ' ').trim().slice(0, 500), text: out.text() };
}
