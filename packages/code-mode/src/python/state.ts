/** What the app lets scripts reach. */
export interface Access {
  env: boolean;
  clock: boolean;
  files: boolean;
}

/** What earlier snippets left in the REPL. Plain JSON, stored in snapshots: add fields, never change one. */
export interface PythonState {
  /** The model's own global names. A snippet can fail midway, so some may be unbound. */
  variables: string[];
  /** Global names that imports have bound, each with its dotted origin: `{ dt: 'datetime.datetime' }`. */
  imports: Record<string, string>;
  /** Tools that have been bound. */
  tools: string[];
  /** Prelude units that have been loaded, each named after its content. */
  units: string[];
  /** Marks left by rewrite rules, such as "a class defines `__getitem__`", which later snippets must honour. */
  facts: string[];
  /** Whether any code so far can have two calls in flight. */
  concurrent: boolean;
}

export const EMPTY_STATE: PythonState = {
  variables: [],
  imports: {},
  tools: [],
  units: [],
  facts: [],
  concurrent: false,
};
