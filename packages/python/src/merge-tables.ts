import { globals } from './globals.ts';
import type { Replacement, Table } from './table.ts';

/** A method or attribute that a native type lacks. */
export interface Extension {
  type: string;
  replacement: Replacement;
}

export function group<Value>(entries: [string, Value][]): ReadonlyMap<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of entries) groups.set(key, [...(groups.get(key) ?? []), value]);
  return groups;
}

/** All tables as one. Where order counts, as for rules, an earlier table comes first. */
export function mergeTables(tables: Table[]) {
  const merge = <Value>(
    pick: (table: Table) => Record<string, Value> | undefined,
  ): ReadonlyMap<string, Value> => new Map(tables.flatMap((table) => Object.entries(pick(table) ?? {})));
  const extensions = (field: 'methods' | 'attributes') =>
    group<Extension>(
      tables
        .flatMap((table) => Object.entries(table[field] ?? {}))
        .flatMap(([type, names]) =>
          Object.entries<Replacement>(names).map(([name, replacement]): [string, Extension] => [
            name,
            { type, replacement },
          ]),
        ),
    );
  return {
    files: merge((table) => table.files),
    modules: merge((table) => table.modules),
    members: merge((table) => table.members),
    globals,
    refusals: merge((table) => table.refusals),
    methods: extensions('methods'),
    attributes: extensions('attributes'),
    operators: tables.flatMap((table) => table.operators ?? []),
    rules: tables.flatMap((table) => table.rules ?? []),
    adapters: tables.flatMap((table) => table.adapters ?? []),
  };
}

export type Gaps = ReturnType<typeof mergeTables>;
