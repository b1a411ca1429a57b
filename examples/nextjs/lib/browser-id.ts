import { cookies } from 'next/headers';

const COOKIE = 'browser-id';

/** Stands in for a sign-in: return your session's user id in its place. */
export async function browserId(request: Request): Promise<string> {
  const jar = await cookies();
  const known = jar.get(COOKIE)?.value;
  if (known) return known;
  const id = crypto.randomUUID();
  jar.set(COOKIE, id, { httpOnly: true, sameSite: 'lax', secure: request.url.startsWith('https:') });
  return id;
}
