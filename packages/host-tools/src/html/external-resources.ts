import { Parser } from 'htmlparser2';

/** A quoted address is taken whole, since an inline SVG may have a `url()` of its own. */
const CSS_REFERENCE = /(?:url\(|@import)\s*(?:"([^"]*)"|'([^']*)')|url\(\s*([^\s"')]+)/gi;
/** An import, an entry of an import map, or a `fetch`, whose address is written out. */
const SCRIPT_REFERENCE = /\b(?:from|(?:import|fetch)(?:\s*\()?)\s*["'`]((?:https?:)?\/\/[^\s"'`]+)/g;
const MAPPED_REFERENCE = /:\s*"((?:https?:)?\/\/[^"]+)/g;
const INLINE = /^\s*(?:data:|blob:|#|$)/i;
const LOADING_LINK = /stylesheet|preload|icon/i;

/** What the page asks for and will not get, so that the model can be told. The policy does the blocking. */
export function externalResources(html: string): string[] {
  const references: (string | undefined)[] = [];
  const read = (text: string, pattern: RegExp): void => {
    for (const [, ...groups] of text.matchAll(pattern)) references.push(...groups);
  };
  let patternOfText: RegExp | undefined;
  new Parser({
    onopentag(name, { src, srcset, poster, href, 'xlink:href': xlink, rel = '', type, data, style }) {
      const ofScript = type === 'importmap' ? MAPPED_REFERENCE : SCRIPT_REFERENCE;
      patternOfText = name === 'style' ? CSS_REFERENCE : name === 'script' ? ofScript : undefined;
      references.push(src, poster, srcset?.trim().split(/,?\s/)[0]);
      if (name === 'image' || name === 'use' || (name === 'link' && LOADING_LINK.test(rel)))
        references.push(href ?? xlink);
      if (name === 'object') references.push(data);
      read(style ?? '', CSS_REFERENCE);
    },
    ontext(text) {
      if (patternOfText) read(text, patternOfText);
    },
    onclosetag() {
      patternOfText = undefined;
    },
  }).end(html);
  return [...new Set(references)].filter((url): url is string => url !== undefined && !INLINE.test(url));
}
