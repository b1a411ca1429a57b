import { convert } from 'html-to-text';

const SKIPPED = ['script', 'style', 'noscript', 'template', 'svg', 'img', 'title', '[hidden]'];
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

export function decodeText(bytes: Buffer, contentType: string): string {
  const start = bytes.toString('latin1', 0, 1024);
  const marked = { '\xef\xbb': 'utf-8', '\xff\xfe': 'utf-16le', '\xfe\xff': 'utf-16be' }[start.slice(0, 2)];
  const declared =
    /charset=["']?([\w-]+)/i.exec(contentType) ??
    /<(?:meta[^>]+charset|\?xml[^>]+encoding)=["']?([\w-]+)/i.exec(start);
  try {
    return new TextDecoder(marked ?? declared?.[1] ?? 'utf-8').decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

export const inlineText = (html: string): string => convert(html, { wordwrap: false }).trim();

export function pageText(html: string, url: URL): { title: string; text: string } {
  const text = convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200, maxInputLength: html.length },
    formatters: {
      absoluteLink(element, walk, builder) {
        walk(element.children, builder);
        const href: string | undefined = element.attribs?.href;
        const target = href && !href.startsWith('#') ? URL.parse(href, url.href) : null;
        if (target?.protocol.startsWith('http')) builder.addInline(` [${target.href}]`);
      },
      cell(element, walk, builder) {
        walk(element.children, builder);
        builder.addInline(' | ');
      },
    },
    selectors: [
      ...SKIPPED.map((selector) => ({ selector, format: 'skip' })),
      ...HEADINGS.map((selector) => ({ selector, options: { uppercase: false } })),
      { selector: 'a', format: 'absoluteLink' },
      // Not the library's aligned tables: one huge colspan would take all memory.
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
    ],
  });
  return { title: inlineText(/<title[^<>]{0,200}>([^<]{0,500})/i.exec(html)?.[1] ?? ''), text: text.trim() };
}
