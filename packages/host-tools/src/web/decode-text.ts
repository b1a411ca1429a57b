/** Goes by the byte order mark, then the header, then the document's own word, as browsers do. */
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
