const MAX_PAGES = 10_000;

/** Every page of a paged list. A server that pages without end is an error, not a hang. */
export async function allPages<PAGE extends { nextCursor?: string }>(
  readPage: (params: { cursor: string } | undefined) => Promise<PAGE>,
): Promise<PAGE[]> {
  const pages: PAGE[] = [];
  const cursors = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await readPage(cursor === undefined ? undefined : { cursor });
    pages.push(page);
    cursor = page.nextCursor;
    if (cursor && cursors.has(cursor)) throw new Error('its list never ends: it sent the same cursor twice');
    if (pages.length > MAX_PAGES) throw new Error(`its list has more than ${MAX_PAGES} pages`);
    if (cursor) cursors.add(cursor);
    // Some servers end a list with an empty cursor.
  } while (cursor);
  return pages;
}
