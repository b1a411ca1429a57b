const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'media-src data: blob:',
  'font-src data:',
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/**
 * Puts the page in a frame of its own, which inherits the policy. A policy cannot stop a page from
 * navigating itself to an address with data in it, but its parent's policy can.
 */
export function sealPage(title: string, html: string): string {
  return [
    '<!doctype html>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    '<body style="margin:0">',
    `<iframe sandbox="allow-scripts" title="${escapeHtml(title)}" style="position:fixed;width:100%;height:100%;border:0" srcdoc="${escapeHtml(html)}"></iframe>`,
  ].join('\n');
}
