import { tool } from 'ai';
import { z } from 'zod';
import { type AirportRow, airportRows, flightRows } from './data.ts';

const airportSchema = z.object({ iata: z.string(), name: z.string(), city: z.string(), state: z.string() });
const flightSchema = z.object({
  date: z.string().describe('As 2001/03/31 22:27'),
  destination: z.string(),
  delay: z.int().describe('Minutes late; negative if early'),
  distance: z.int().describe('Miles'),
});

export type Airport = z.infer<typeof airportSchema>;
export type Flight = z.infer<typeof flightSchema>;

const departures = Map.groupBy(flightRows, ({ origin }) => origin);
const toAirport = ({ iata, name, city, state }: AirportRow): Airport => ({ iata, name, city, state });

function findAirport(iata: string): AirportRow {
  const airport = airportRows.find((row) => row.iata === iata);
  if (!airport) throw new Error(`No airport has the code ${iata}.`);
  return airport;
}

/** Ordinary AI SDK tools, which know nothing of code mode. */
export const flightTools = {
  list_airports: tool({
    description: 'List the airports of a US state that have departures.',
    inputSchema: z.object({ state: z.string().describe('Two-letter code') }),
    outputSchema: z.array(airportSchema),
    execute: ({ state }) =>
      airportRows.filter((row) => row.state === state && departures.has(row.iata)).map(toAirport),
  }),
  get_airport: tool({
    description: 'Look up an airport by its IATA code.',
    inputSchema: z.object({ iata: z.string() }),
    outputSchema: airportSchema,
    execute: ({ iata }) => toAirport(findAirport(iata)),
  }),
  list_flights: tool({
    description: 'List the departures from an airport, January to March 2001, in time order.',
    inputSchema: z.object({
      origin: z.string().describe('IATA code'),
      destination: z.string().optional().describe('IATA code'),
      month: z.int().min(1).max(3).optional(),
    }),
    outputSchema: z.array(flightSchema),
    execute: ({ origin, destination, month }) =>
      (departures.get(findAirport(origin).iata) ?? [])
        .filter((row) => destination === undefined || row.destination === destination)
        .filter((row) => month === undefined || Number(row.date.slice(5, 7)) === month)
        .map(({ date, destination, delay, distance }) => ({ date, destination, delay, distance })),
  }),
};
