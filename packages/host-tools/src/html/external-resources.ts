import { Parser } from 'htmlparser2';

const CSS_REFERENCE = /(?:url\(\s*["']?|@import\s*["'])([^\s"')]+)/gi;
const INLINE = /^\s*(?:data:|blob:|#|$)/i;

/** What the page asks for and will not get, so that the model can be told. The policy does the blocking. */
export function externalResources(html: string): string[] {
  const references: (string | undefined)[] = [];
  const readCss = (css: string): void => {
    for (const match of css.matchAll(CSS_REFERENCE)) references.push(match[1]);
  };
  let inStyle = false;
  new Parser({
    onopentag(name, { src, poster, href, data, style }) {
      inStyle = name === 'style';
      references.push(src, poster);
      if (name === 'link' || name === 'image' || name === 'use') references.push(href);
      if (name === 'object') references.push(data);
      readCss(style ?? '');
    },
    ontext(text) {
      if (inStyle) readCss(text);
    },
    onclosetag() {
      inStyle = false;
    },
  }).end(html);
  return [...new Set(references)].filter((url): url is string => url !== undefined && !INLINE.test(url));
}
