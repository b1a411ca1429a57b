// Flights: U.S. Bureau of Transportation Statistics. Airports: Federal Aviation Administration.
// Both as published in vega-datasets, https://github.com/vega/vega-datasets.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

export interface FlightRow {
  /** As `2001/03/31 22:27`. */
  date: string;
  delay: number;
  distance: number;
  origin: string;
  destination: string;
}

export type AirportRow = Record<'iata' | 'name' | 'city' | 'state' | 'latitude' | 'longitude', string>;

// The package's own loader would download the files that it ships with.
const directory = join(createRequire(import.meta.url).resolve('vega-datasets'), '../../data');
const read = (file: string): string => readFileSync(join(directory, file), 'utf8');

export const flightRows: FlightRow[] = JSON.parse(read('flights-20k.json'));
export const airportRows: AirportRow[] = parse(read('airports.csv'), { columns: true });
