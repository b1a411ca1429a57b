// The right answers, straight from the data files: no tool, script or plan has a part in them.
import { airportRows, type FlightRow, flightRows } from '../../examples/demo/data.ts';

type Answer = Record<string, string | number>;

const stateOf = new Map(airportRows.map(({ iata, state }) => [iata, state]));
const during = (month: string): FlightRow[] => flightRows.filter(({ date }) => date.startsWith(month));

/** Throws on a tie, which would give a question two right answers. */
function highest(scores: [string, number][]): [string, number] {
  const [first, second] = scores.toSorted((a, b) => b[1] - a[1]);
  if (!first || first[1] === second?.[1]) throw new Error(`No single winner in ${JSON.stringify(scores)}.`);
  return first;
}

function tally(keys: (string | undefined)[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

export function cityOf(iata: string): Answer {
  return { city: String(airportRows.find((row) => row.iata === iata)?.city) };
}

export function mostAirports(states: string[]): Answer {
  const origins = [...new Set(flightRows.map(({ origin }) => origin))];
  const counts = tally(origins.map((iata) => stateOf.get(iata)));
  const [state, airports] = highest(counts.filter(([state]) => states.includes(state)));
  return { state, airports };
}

export function lateFlights(from: string, month: string): Answer {
  return { late: during(month).filter(({ origin, delay }) => origin === from && delay >= 16).length };
}

export function topDestinationState(from: string, month: string): Answer {
  const rows = during(month).filter(({ origin }) => origin === from);
  const [state, flights] = highest(tally(rows.map(({ destination }) => stateOf.get(destination))));
  return { state, flights };
}

export function worstAverageDelay(state: string, month: string): Answer {
  const rows = during(month).filter(({ origin }) => stateOf.get(origin) === state);
  const counts = new Map(tally(rows.map(({ origin }) => origin)));
  const averages = new Map<string, number>();
  for (const { origin, delay } of rows) {
    const count = counts.get(origin) ?? 0;
    if (count >= 20) averages.set(origin, (averages.get(origin) ?? 0) + delay / count);
  }
  const [airport, delay] = highest([...averages]);
  return { airport, flights: counts.get(airport) ?? 0, delay: Math.round(delay * 10) / 10 };
}

export function journey(start: string, afterDay: string, legs: number): Answer {
  const taken: FlightRow[] = [];
  for (const flight of flightRows.toSorted((a, b) => a.date.localeCompare(b.date))) {
    const { destination = start, date = afterDay } = taken.at(-1) ?? {};
    const connects = flight.origin === destination && flight.date > `${date.slice(0, 10)} 24:00`;
    if (connects && taken.length < legs) taken.push(flight);
  }
  const miles = taken.reduce((sum, { distance }) => sum + distance, 0);
  return { airport: String(taken.at(-1)?.destination), miles };
}
