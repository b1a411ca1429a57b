/** `Intl`'s long names whose initials are the tz database's abbreviation. */
const INITIALS =
  /^((Atlantic|Australian (Central|Eastern|Western)|Central|China|Cuba|Eastern|Guam|India|Irish|Israel|Japan|Korean|Mountain|New Zealand|Newfoundland|Pacific|South Africa) (Standard|Daylight)|\w+ European Summer|\w+ Africa|British Summer|Greenwich Mean) Time$/;

const IRREGULAR: [RegExp, string][] = [
  [/^(.)\w+ European Standard.*/, '$1ET'],
  [/^West Africa Standard.*/, 'WAT'],
  [/^Alaska (.).*/, 'AK$1T'],
  [/^([HM])(?:awaii-Aleutian|exican Pacific) (.).*/, '$1$2T'],
  [/^American Samoa.*/, 'SST'],
  [/^Chamorro.*/, 'ChST'],
  [/^Hong Kong Standard.*/, 'HKT'],
  [/^(Moscow|Volgograd) Standard.*/, 'MSK'],
  [/^(Moscow|Volgograd) Summer.*/, 'MSD'],
  [/^(North Korea|Pyongyang).*/, 'KST'],
  [/^Pakistan Standard.*/, 'PKT'],
  [/^Pakistan Summer.*/, 'PKST'],
  [/^Philippine Standard.*/, 'PST'],
  [/^(Taiwan|Taipei) (.).*/, 'C$2T'],
  [/^Western Indonesia.*/, 'WIB'],
  [/^Central Indonesia.*/, 'WITA'],
  [/^Eastern Indonesia.*/, 'WIT'],
  [/^Yukon.*/, 'MST'],
  [/^Coordinated.*/, 'UTC'],
];

/** These share a long name with a zone that has an abbreviation, but have none. */
const NUMERIC = /(Astrakhan|Casablanca|Casey|Colombo|Dili|El_Aaiun|Saratov|Troll|Ulyanovsk)$/;
const YEAR_2000 = 946_684_800;

/** What `%Z` shows in a span that lasts until `end`, or `?` where `Intl` does not tell. */
export function zoneAbbreviation(key: string, name: string, offset: number, end: number): string {
  if (/^(Etc\/)?(GMT[-+]?0?|Greenwich)$/.test(key)) return 'GMT';
  if (key.endsWith('Minsk') && name.startsWith('Moscow')) return end < YEAR_2000 ? '?' : '+03';
  if (!NUMERIC.test(key)) {
    if (INITIALS.test(name)) return name.replace(/[^A-Z]/g, '');
    const [pattern, letters = ''] = IRREGULAR.find(([each]) => each.test(name)) ?? [];
    if (pattern) return name.replace(pattern, letters);
  }
  if (end < YEAR_2000 && !key.startsWith('Etc/')) return '?';
  const clock = new Date(Math.abs(offset) * 1000).toISOString().slice(11, 16);
  return (offset < 0 ? '-' : '+') + clock.replace(/:(00)?/, '');
}
