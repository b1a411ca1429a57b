import { BUILTINS, type ModuleOutline, outlineModule, PRE_IMPORTED } from 'monty-code-mode-python';
import type { Catalog } from '../catalog/catalog.ts';
import type { StubSource } from '../catalog/write-stub.ts';
import type { Inputs } from '../inputs/read-inputs.ts';
import { isRecord } from '../util/is-record.ts';

/** Python sources, by name or in a list. */
export type SkillSources = Record<string, string> | readonly string[];

export type SkillsOption =
  | SkillSources
  | ((request: { context: Record<string, unknown> }) => SkillSources | PromiseLike<SkillSources>);

export interface Skill extends ModuleOutline {
  /** As JSON, ready for a message or a comment. */
  quotedName: string;
}

export const isSkillSources = (value: unknown): value is SkillSources =>
  (Array.isArray(value) ||
    (isRecord(value) && !(value instanceof Map) && typeof value.then !== 'function')) &&
  Object.values(value).every((source) => typeof source === 'string');

const MAX_CACHED_CHARS = 4_000_000;
const outlines = new Map<string, ModuleOutline | string>();
let cachedChars = 0;

/** Every model call lists the skills, so each source is parsed only once. */
function cachedOutline(source: string): ModuleOutline | string {
  const known = outlines.get(source);
  if (known !== undefined) return known;
  if (cachedChars > MAX_CACHED_CHARS) {
    outlines.clear();
    cachedChars = 0;
  }
  const outline = outlineModule(source);
  outlines.set(source, outline);
  cachedChars += source.length;
  return outline;
}

/** The skills that can be used. Each of the others is named in a warning. */
export function readSkills(
  sources: SkillSources,
  catalog: Catalog,
  inputs: Inputs,
  warn: (message: string) => void,
): Skill[] {
  const owners = new Map(Object.keys(inputs).map((name) => [name, 'an input']));
  return Object.entries(sources).flatMap(([key, source]): Skill[] => {
    const name = Array.isArray(sources) ? (/\bdef +([^\W_]\w*)/.exec(source)?.[1] ?? `skills[${key}]`) : key;
    const quotedName = JSON.stringify(name);
    const outline = cachedOutline(source);
    if (typeof outline === 'string' || outline.functions.length === 0) {
      warn(
        `The skill ${quotedName} is left out: ${typeof outline === 'string' ? outline : 'it defines no public function'}`,
      );
      return [];
    }
    const functions = outline.functions.filter(({ name }) => {
      const isPythons = BUILTINS.has(name) || PRE_IMPORTED.has(name);
      const owner = catalog.functions.has(name) ? 'a tool' : isPythons ? 'Python' : owners.get(name);
      if (owner) warn(`The function ${name} of the skill ${quotedName} is left out: ${owner} has that name.`);
      else owners.set(name, `the skill ${quotedName}`);
      return !owner;
    });
    return [{ ...outline, functions, quotedName }];
  });
}

const NO_SCHEMA = { type: 'object' } as const;

/** The skills' functions as the catalog's search takes them. */
export const searchableFunctions = (skills: Skill[]): StubSource[] =>
  skills.flatMap(({ functions }) =>
    functions.map(({ name, docstring, stub }) => ({
      pythonName: name,
      spec: { name, description: docstring, inputSchema: NO_SCHEMA },
      takesPositional: true,
      stub,
    })),
  );
