import { zoneAbbreviation } from './zone-abbreviation.ts';
import { zoneCorrections } from './zone-corrections.ts';

/** From `start`, in seconds since 1970, the zone is `offset` seconds ahead of UTC, `saving` of them for the summer. */
type ZoneSpan = [start: number, offset: number, saving: number, abbreviation: string];

const ERA_SECONDS = 2 ** 31;
const DAY = 86_400;
/** No zone has changed its offset and changed it back in less time than this, so the scan misses no change. */
const STEP = 6 * DAY;
const MAX_CACHED = 1000;
const cache = new Map<string, ZoneSpan[]>();

/** `Intl` also takes other capitals, offsets and Java's ambiguous ids such as `IST`. The tz database does not. */
const KEY =
  /^(?![A-Z]{3}$|SystemV)[A-Z][\w+-]*(\/[A-Z][\w+-]*){0,2}$|^(UTC|UCT|GMT|[EMH]ST|[CEMW]ET|PRC|RO[CK])$/;

function formatter(timeZone: string, timeZoneName: 'long' | 'longOffset'): (second: number) => string {
  const { format } = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName, day: 'numeric' });
  return (second) => format(second * 1000).replace(/^\d+\W+/, '');
}

function exists(timeZone: string): boolean {
  try {
    const known = new Intl.DateTimeFormat('en-US', { timeZone }).resolvedOptions().timeZone;
    return KEY.test(timeZone) && (known === timeZone || known.toLowerCase() !== timeZone.toLowerCase());
  } catch {
    return false;
  }
}

function scan(key: string, era: number): ZoneSpan[] {
  const [offsetAt, nameAt] = [formatter(key, 'longOffset'), formatter(key, 'long')];
  const stateAt = (second: number) => offsetAt(second) + nameAt(second);
  const corrections = zoneCorrections(key);
  const edges = corrections.flatMap(({ from, until }) => [from, until]);
  const spans: ZoneSpan[] = [];
  // The margins cover a local time near the edge of an era, whose instant in UTC lies in the next one.
  const end = (era + 1) * ERA_SECONDS + STEP;
  for (let start = era * ERA_SECONDS - STEP; start < end; ) {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /([-+\u2212])(\d+):(\d+):?(\d+)?/.exec(offsetAt(start)) ?? [];
    const offset = (sign === '+' ? 1 : -1) * (+hours * 3600 + +minutes * 60 + +seconds) || 0;
    const name = nameAt(start);
    const saving = /Summer|Daylight|Irish/.test(name) ? (name.startsWith('Lord Howe') ? 1800 : 3600) : 0;
    const state = stateAt(start);
    let high = start + STEP;
    while (high < end && stateAt(high) === state) high += STEP;
    for (let low = high - STEP; high < end && high - low > 1; ) {
      const middle = Math.floor((low + high) / 2);
      if (stateAt(middle) === state) low = middle;
      else high = middle;
    }
    const known = corrections.find(
      (each) => each.offset === offset && each.from <= start && start < each.until,
    );
    spans.push([
      start,
      offset,
      known?.saving ?? saving,
      known?.name ?? zoneAbbreviation(key, name, offset, high),
    ]);
    start = Math.min(high, ...edges.filter((edge) => edge > start));
  }
  return spans;
}

/** A zone's offsets in the 68 years from `era * 2 ** 31` seconds, or null if there is no such zone. */
export function zoneSpans([key, era]: unknown[]): ZoneSpan[] | null {
  if (typeof era !== 'number' || !Number.isInteger(era) || era < -29 || era > 118)
    throw new Error('The date is out of range.');
  if (typeof key !== 'string' || key.length > 64 || !exists(key)) return null;
  const spans = cache.get(`${key} ${era}`) ?? scan(key, era);
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(`${key} ${era}`, spans);
  return spans;
}
