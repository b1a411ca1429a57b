// The demo's question, and how the scripted model goes about it with plain tools and with code mode.
import type { Airport, Flight } from './flight-tools.ts';
import { call, callAll, type Plan } from './scripted-model.ts';

export type WorstDelays = { airport: string; name: string; flights: number; delay: number };

export const question =
  'Which California airport had the worst average delay in March 2001, among those with at least 20 flights?';

export const python = `airports = await list_airports(state="CA")

async def summarize(airport):
    flights = await list_flights(origin=airport["iata"], month=3)
    delay = sum(f["delay"] for f in flights) / max(len(flights), 1)
    return {"airport": airport["iata"], "name": airport["name"],
            "flights": len(flights), "delay": round(delay, 1)}

rows = await asyncio.gather(*[summarize(a) for a in airports])
max([r for r in rows if r["flights"] >= 20], key=lambda r: r["delay"])`;

export function* plain(): Plan<WorstDelays> {
  const airports = yield* call<Airport[]>('list_airports', { state: 'CA' });
  const inputs = airports.map(({ iata }) => ({ origin: iata, month: 3 }));
  const departures = yield* callAll<Flight[]>('list_flights', inputs);
  return airports
    .map(({ iata, name }, index) => {
      const flights = departures[index] ?? [];
      const delay = flights.reduce((sum, flight) => sum + flight.delay, 0) / flights.length;
      return { airport: iata, name, flights: flights.length, delay: Number(delay.toFixed(1)) };
    })
    .filter(({ flights }) => flights >= 20)
    .reduce((worst, row) => (row.delay > worst.delay ? row : worst));
}

export const say = ({ airport, name, flights, delay }: WorstDelays): string =>
  `${name} (${airport}): ${delay} minutes late on average, over ${flights} flights.`;
