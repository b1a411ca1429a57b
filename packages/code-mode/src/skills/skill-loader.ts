import { BUILTINS, globalsOf, isProvided, PRE_IMPORTED } from 'monty-code-mode-python';
import { digestOfInput, fetchInput } from '../inputs/bind-inputs.ts';
import type { Inputs } from '../inputs/read-inputs.ts';
import { NotPrepared, type Preparation, type Snippet } from '../repl/preparation.ts';
import type { ReplState } from '../repl/snapshot.ts';
import { derivedToken } from '../util/token.ts';
import type { Skill } from './read-skills.ts';
import RUNTIME from './runtime.py?raw';
import { forwardTo, hasSkillRuntime, placeInSkill, skillSource, UNAWAITED_SKILLS } from './skill-source.ts';

/** What a REPL has of the skills, by the names of their functions. */
export interface LoadedSkills {
  /** The digest of the code that each function runs. */
  versions: Record<string, string>;
  /** The digest of its skill when the global of that name was last set, by us or by a script. */
  globals: Record<string, string>;
}

/** The types of variable that surely cannot be called. */
const DATA_KIND =
  /^(NoneType|bool|int|float|str|bytes|list|tuple|dict|set|Decimal|date|datetime|Counter|defaultdict)\b/;

/** The skills' own copy of an input, which no script's variable can change. */
const copyOf = (input: string): string => `_mcm_skill_input_${input}`;

/** Brings into a REPL the skills that a snippet uses, and replaces or removes those that it got earlier. */
export class SkillLoader {
  readonly #preparation: Preparation;
  readonly #variables: Map<string, string>;
  readonly #byFunction: Map<string, Skill>;
  readonly #versions: Map<string, string>;
  readonly #globals: Map<string, string>;
  /** The skills that the snippet needs, directly or through another. */
  readonly #used = new Set<Skill>();
  readonly #modules = new Map<Skill, Snippet>();
  readonly #snippets: Snippet[] = [];
  #lines: string[] = [];
  #inputs: Inputs = {};
  /** The globals that scripts have set, or that the snippet is about to. */
  #taken = new Set<string>();

  constructor(preparation: Preparation, skills: Skill[], repl: ReplState) {
    this.#preparation = preparation;
    this.#variables = new Map(Object.entries(repl.variables));
    this.#byFunction = new Map(skills.flatMap((skill) => skill.functions.map(({ name }) => [name, skill])));
    this.#versions = new Map(Object.entries(repl.app?.skills?.versions ?? {}));
    this.#globals = new Map(Object.entries(repl.app?.skills?.globals ?? {}));
    if (repl.hasUnawaited && hasSkillRuntime(repl.python)) this.#lines.push(`${UNAWAITED_SKILLS}.clear()`);
  }

  /** Call it before `code` is prepared, so that the type check knows the names. */
  async loadFor(code: string): Promise<void> {
    const { state, context } = this.#preparation;
    const { reads = [], bound = [] } = this.#byFunction.size > 0 ? globalsOf(code) : {};
    this.#taken = new Set([...bound, ...(state?.variables ?? []), ...Object.keys(state?.imports ?? {})]);
    this.#inputs = await context.app.inputs();
    for (const [name, { isOnlyCalled }] of reads) await this.#provide(name, isOnlyCalled);
    for (const name of bound) {
      const skill = this.#byFunction.get(name);
      if (skill) this.#globals.set(name, await derivedToken([skill.body]));
    }
    this.#addDependencies(this.#used);
    for (const name of this.#versions.keys()) if (!this.#byFunction.has(name)) this.#unload(name);
    if (this.#used.size > 0 && !hasSkillRuntime(this.#preparation.state)) {
      this.#snippets.push(await this.#preparation.appCode(RUNTIME, 'skills'));
    }
    await this.#update();
  }

  /** The snippets that must run before the model's. */
  get snippets(): Snippet[] {
    return [...this.#snippets, ...this.#modules.values()];
  }

  save(): LoadedSkills | undefined {
    if (this.#versions.size + this.#globals.size === 0) return undefined;
    return { versions: Object.fromEntries(this.#versions), globals: Object.fromEntries(this.#globals) };
  }

  /** Makes a name that the snippet reads mean its skill, unless a script has given it another meaning. */
  async #provide(name: string, isOnlyCalled: boolean): Promise<void> {
    const skill = this.#byFunction.get(name);
    if (!skill) return;
    const isImported = Object.hasOwn(this.#preparation.state?.imports ?? {}, name);
    const kind = this.#variables.get(name) ?? (isImported ? 'function' : undefined);
    // After `report = await report()`, the name means the data until a snippet does nothing but call it.
    if (kind !== undefined && kind !== 'function' && !isOnlyCalled) return;
    this.#used.add(skill);
    const digest = await derivedToken([skill.body]);
    // A script's own function or class stays until the skill changes.
    if (kind === undefined || DATA_KIND.test(kind) || this.#globals.get(name) !== digest)
      this.#lines.push(forwardTo(name));
    this.#globals.set(name, digest);
  }

  async #update(): Promise<void> {
    const loaded = [...this.#versions.keys()].flatMap((name) => this.#byFunction.get(name) ?? []);
    const skills = new Set([...this.#used, ...loaded]);
    this.#addDependencies(skills);
    for (const skill of skills) await this.#compile(skill);
    if (this.#lines.length === 0) return;
    this.#snippets.push(await this.#preparation.appCode([...new Set(this.#lines)].join('\n'), 'skills'));
    this.#lines = [];
  }

  async #compile(skill: Skill): Promise<void> {
    const preparation = this.#preparation;
    const { engine } = preparation.context;
    const source = skillSource(skill, (name) => this.#bind(name));
    // Its top-level code may have computed something from an input, so a new value makes a new version.
    const inputs = skill.freeNames.filter((name) => Object.hasOwn(this.#inputs, name));
    const values = await Promise.all(inputs.map((name) => digestOfInput(preparation.context, name)));
    const digest = await derivedToken([source, ...values]);
    if (skill.functions.every(({ name }) => this.#versions.get(name) === digest)) return;
    const prepared = await preparation.prepare(source);
    if (prepared.ok) {
      for (const name of inputs) this.#lines.push(fetchInput(name, copyOf(name)));
      this.#modules.set(skill, { ...prepared, isPreamble: true, option: 'skills', isTraced: true });
      for (const { name } of skill.functions) this.#versions.set(name, digest);
      return;
    }
    const problem = prepared.message.replace(
      /^line (\d+)/,
      (_, line) => `${placeInSkill(source, Number(line))}`,
    );
    const message = `The skill ${skill.quotedName} does not compile: ${problem}`;
    engine.warn(message);
    if (this.#used.has(skill)) throw new NotPrepared({ kind: 'crash', message });
    for (const { name } of skill.functions) this.#unload(name);
  }

  /** Python that keeps a name's meaning inside a skill, whatever a script does with the global. */
  #bind(name: string): string | undefined {
    const { engine, toolbox } = this.#preparation.context;
    if (this.#byFunction.has(name)) return forwardTo(name);
    if (Object.hasOwn(this.#inputs, name)) return `${name} = ${copyOf(name)}`;
    if (PRE_IMPORTED.has(name)) return `import ${name}`;
    if (!this.#taken.has(name)) return undefined;
    if (toolbox.catalog.functions.has(name)) return `${name} = _mcm_tool("${name}")`;
    // The in-process sandbox has no `builtins` module, so there a skill cannot reach a builtin whose name is taken.
    const isBuiltin = BUILTINS.has(name) || isProvided(name);
    return isBuiltin && !engine.sandbox.dialect ? `from builtins import ${name}` : undefined;
  }

  #unload(name: string): void {
    this.#globals.delete(name);
    if (this.#versions.delete(name)) this.#lines.push(`_mcm_skills.pop("${name}", None)`);
  }

  /** A set's iterator visits what is added on the way, so this finds dependencies at any depth. */
  #addDependencies(skills: Set<Skill>): void {
    for (const { freeNames } of skills) {
      for (const skill of freeNames.flatMap((name) => this.#byFunction.get(name) ?? [])) skills.add(skill);
    }
  }
}
