// Each task three ways, all model-written. Plain calling makes every independent call in parallel, narrows each
// with the tools' filters, and does its arithmetic without a slip or a token of reasoning.
import type { Airport, Flight } from '../../examples/demo/flight-tools.ts';
import { call, callAll, type Plan } from '../../examples/demo/scripted-model.ts';
import * as worstDelays from '../../examples/demo/worst-delays.ts';
import * as expected from './expected.ts';

export type Answer = Record<string, string | number>;

export interface Task {
  name: string;
  question: string;
  /** The keys of the answer, as the model is told them. */
  keys: string;
  expected(): Answer;
  plain(): Plan<Answer>;
  python: string;
  javascript: string;
}

const STATES = ['HI', 'MT', 'OH', 'TN', 'VA'];

export const tasks: Task[] = [
  {
    name: 'Look up one airport',
    question: 'Which city has the airport GEG?',
    keys: 'city',
    expected: () => expected.cityOf('GEG'),
    *plain() {
      return { city: (yield* call<Airport>('get_airport', { iata: 'GEG' })).city };
    },
    python: '{"city": (await get_airport(iata="GEG"))["city"]}',
    javascript: 'return { city: (await tools.get_airport({ iata: "GEG" })).city };',
  },
  {
    name: 'Compare five short lists',
    question: `Which of ${STATES.join(', ')} has the most airports with departures?`,
    keys: 'state, airports (how many)',
    expected: () => expected.mostAirports(STATES),
    *plain() {
      const lists = yield* callAll<Airport[]>(
        'list_airports',
        STATES.map((state) => ({ state })),
      );
      const airports = Math.max(...lists.map(({ length }) => length));
      return { state: STATES[lists.findIndex(({ length }) => length === airports)] as string, airports };
    },
    python: `states = ${JSON.stringify(STATES)}
lists = await asyncio.gather(*[list_airports(state=s) for s in states])
max([{"state": s, "airports": len(a)} for s, a in zip(states, lists)], key=lambda r: r["airports"])`,
    javascript: `const states = ${JSON.stringify(STATES)};
const lists = await Promise.all(states.map((state) => tools.list_airports({ state })));
return states.map((state, i) => ({ state, airports: lists[i].length })).sort((a, b) => b.airports - a.airports)[0];`,
  },
  {
    name: 'Count in one long list',
    question: 'How many flights from ORD were more than 15 minutes late in February 2001?',
    keys: 'late',
    expected: () => expected.lateFlights('ORD', '2001/02'),
    *plain() {
      const flights = yield* call<Flight[]>('list_flights', { origin: 'ORD', month: 2 });
      return { late: flights.filter(({ delay }) => delay > 15).length };
    },
    python: `flights = await list_flights(origin="ORD", month=2)
{"late": sum(f["delay"] > 15 for f in flights)}`,
    javascript: `const flights = await tools.list_flights({ origin: "ORD", month: 2 });
return { late: flights.filter((f) => f.delay > 15).length };`,
  },
  {
    name: 'Join flights to airports',
    question: 'To which state did the most flights from Denver (DEN) go in February 2001?',
    keys: 'state (two letters), flights (how many)',
    expected: () => expected.topDestinationState('DEN', '2001/02'),
    *plain() {
      const flights = yield* call<Flight[]>('list_flights', { origin: 'DEN', month: 2 });
      const codes = [...new Set(flights.map(({ destination }) => destination))];
      const airports = yield* callAll<Airport>(
        'get_airport',
        codes.map((iata) => ({ iata })),
      );
      const byState = Map.groupBy(
        flights,
        ({ destination }) => airports[codes.indexOf(destination)]?.state ?? '',
      );
      return [...byState]
        .map(([state, { length }]) => ({ state, flights: length }))
        .reduce((most, row) => (row.flights > most.flights ? row : most));
    },
    python: `from collections import Counter
flights = await list_flights(origin="DEN", month=2)
airports = await asyncio.gather(*[get_airport(iata=c) for c in {f["destination"] for f in flights}])
states = {a["iata"]: a["state"] for a in airports}
state, count = Counter(states[f["destination"]] for f in flights).most_common(1)[0]
{"state": state, "flights": count}`,
    javascript: `const flights = await tools.list_flights({ origin: "DEN", month: 2 });
const codes = [...new Set(flights.map((f) => f.destination))];
const airports = await Promise.all(codes.map((iata) => tools.get_airport({ iata })));
const counts = {};
for (const f of flights) {
  const { state } = airports[codes.indexOf(f.destination)];
  counts[state] = (counts[state] ?? 0) + 1;
}
const [state, count] = Object.entries(counts).sort((a, b) => b[1] - a[1])[0];
return { state, flights: count };`,
  },
  {
    name: "Rank a state's airports (the demo)",
    question: worstDelays.question,
    keys: 'airport (IATA code), flights (how many), delay (minutes, to one decimal)',
    expected: () => expected.worstAverageDelay('CA', '2001/03'),
    plain: worstDelays.plain,
    python: worstDelays.python,
    javascript: `const airports = await tools.list_airports({ state: "CA" });
const rows = await Promise.all(airports.map(async ({ iata, name }) => {
  const flights = await tools.list_flights({ origin: iata, month: 3 });
  const delay = flights.reduce((sum, f) => sum + f.delay, 0) / flights.length;
  return { airport: iata, name, flights: flights.length, delay: Number(delay.toFixed(1)) };
}));
return rows.filter((r) => r.flights >= 20).sort((a, b) => b.delay - a.delay)[0];`,
  },
  {
    name: 'Follow five connections',
    question:
      'Take the first flight from BUR in March 2001. From where it lands, take the first flight on a later day, and so on, for five flights in all. Where do you end, and how far have you flown?',
    keys: 'airport (IATA code), miles',
    expected: () => expected.journey('BUR', '2001/02/28', 5),
    *plain() {
      let [airport, day, miles] = ['BUR', '', 0];
      for (let leg = 0; leg < 5; leg++) {
        const flights = yield* call<Flight[]>('list_flights', { origin: airport, month: 3 });
        const next = flights.find(({ date }) => date.slice(0, 10) > day) as Flight;
        [airport, day, miles] = [next.destination, next.date.slice(0, 10), miles + next.distance];
      }
      return { airport, miles };
    },
    python: `airport, day, miles = "BUR", "", 0
for _ in range(5):
    flights = await list_flights(origin=airport, month=3)
    f = [f for f in flights if f["date"][:10] > day][0]
    airport, day, miles = f["destination"], f["date"][:10], miles + f["distance"]
{"airport": airport, "miles": miles}`,
    javascript: `let airport = "BUR", day = "", miles = 0;
for (let i = 0; i < 5; i++) {
  const flights = await tools.list_flights({ origin: airport, month: 3 });
  const f = flights.find((f) => f.date.slice(0, 10) > day);
  [airport, day, miles] = [f.destination, f.date.slice(0, 10), miles + f.distance];
}
return { airport, miles };`,
  },
];
