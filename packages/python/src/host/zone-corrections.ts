/** While a zone is `hours` ahead of UTC between two moments, it has this abbreviation and saving. An empty `until` is no end. */
type Row = [zones: string, hours: number, from: string, until: string, name: string, saving: number];

/** Where `Intl`'s names suggest another abbreviation or saving than CPython reads from the tz database. */
const ROWS: Row[] = [
  ['Casablanca El_Aaiun', 0, '2019', '2026-04', '+00', -1],
  ['Windhoek', 1, '1994', '2018', 'WAT', -1],
  ['Windhoek', 2, '1999', '2018', 'CAT', 0],
  ['Bahia_Banderas', -5, '2010', '2023', 'CDT', 2],
  ['Edmonton Inuvik Canada/Mountain Yellowknife', -6, '2026-11-01T08:00Z', '', 'CST', 0],
  ['Inuvik', -6, '1979', '2026-11-01T08:00Z', 'MDT', 2],
  ['Newfoundland St_Johns', -1.5, '1988', '1989', 'NDDT', 2],
  ['Punta_Arenas', -3, '2016-12-03T23:00Z', '2016-12-04T03:00Z', '-03', 1],
  ['Tell_City', -4, '1970', '1971', 'EDT', 2],
  ['Vancouver Canada/Pacific', -7, '2026-11-01T09:00Z', '', 'MST', 0],
  ['Canada/Central Rainy_River Winnipeg', -5, '2026-11-01T07:00Z', '', 'EST', 0],
  ['Troll', 0, '0001', '2005-02-12', '-00', 0],
  ['Troll', 2, '2005', '', '+02', 2],
  ['Atyrau Oral', 5, '2000', '2004-10-30T22:00Z', '+05', 1],
  ['Barnaul', 7, '2000', '2011', '+07', 1],
  ['Bishkek', 6, '2000', '2005-08-11T18:00Z', '+06', 1],
  ['Qostanay', 6, '2000', '2004-10-30T21:00Z', '+06', 1],
  ['Thimbu Thimphu', 5.5, '1969', '1988', '+0530', 0],
  ['Tomsk', 7, '2002-04-30T19:00Z', '2011', '+07', 1],
  ['Tomsk', 8, '2000', '2003', '+08', 1],
  ['Belfast GB GB-Eire London', 2, '1941', '1948', 'BDST', 1],
  ['Dublin Eire', 1, '1917', '1922', 'BST', 1],
  ['Dublin Eire', 0, '1971', '', 'GMT', -1],
  ['Dublin Eire', 1, '1972', '', 'IST', 0],
  ['Guernsey Isle_of_Man Jersey', 1, '1968-10-26T23:00Z', '1972', 'BST', 0],
  ['Guernsey Isle_of_Man Jersey', 1, '1916', '', 'BST', 1],
  ['Kirov', 3, '1931', '', 'MSK', 0],
  ['Kirov', 4, '2000', '2011', 'MSD', 1],
  ['Kirov', 4, '2011', '2015', 'MSK', 0],
  ['Samara', 3, '1989', '1991-03-30T23:00Z', '+03', 0],
  ['Samara', 3, '1991', '1991-09-29', '+03', 1],
  ['Samara', 4, '1989-03-25T22:00Z', '1991', '+04', 1],
  ['Volgograd', 4, '1969', '1988-03-26T22:00Z', '+04', 0],
  ['Volgograd', 4, '1991', '1992-03-28T22:00Z', '+04', 0],
  ['Volgograd', 4, '2018', '2021', '+04', 0],
  ['Volgograd', 5, '1981', '1988', '+05', 1],
  ['Saipan', 10, '1977', '2000-12-22T14:00Z', 'GST', 0],
];

/** The corrections for one zone, in seconds. The first that fits counts. */
export const zoneCorrections = (key: string) =>
  ROWS.filter(([zones]) => zones.split(' ').some((zone) => `/${key}`.endsWith(`/${zone}`))).map(
    ([, hours, from, until, name, saving]) => ({
      offset: hours * 3600,
      from: Date.parse(from) / 1000,
      until: until ? Date.parse(until) / 1000 : Infinity,
      name,
      saving: saving * 3600,
    }),
  );
