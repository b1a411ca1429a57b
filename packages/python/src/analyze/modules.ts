import { type Gaps, group } from '../merge-tables.ts';
import { nativeRef, type Ref, splitPath } from '../refs.ts';
import { isConstructor, type Replacement, refOf } from '../table.ts';
import { BASE_TYPES, CPYTHON_METHODS } from './cpython-methods.ts';

/** What the tables say of modules and their members. */
export class Modules {
  readonly gaps: Gaps;
  /** By name: the dotted paths of members that belong to a class, such as `datetime.datetime.now`. */
  readonly classMembers: ReadonlyMap<string, string[]>;
  readonly #namesIn: (file: string) => ReadonlyMap<string, unknown>;
  /** The modules, and the packages that only hold one, such as `urllib`. */
  readonly #paths = new Set<string>();
  readonly #native = new Set<string>();

  constructor(gaps: Gaps, namesIn: (file: string) => ReadonlyMap<string, unknown>) {
    this.gaps = gaps;
    this.#namesIn = namesIn;
    for (const [module, { native }] of gaps.modules) {
      for (let path = module; path; [path] = splitPath(path)) this.#paths.add(path);
      for (const name of native?.split(' ') ?? []) this.#native.add(`${module}.${name}`);
    }
    this.classMembers = group(
      [...gaps.members.keys()].flatMap((path): [string, string][] => {
        const [owner, name] = splitPath(path);
        return owner === 'builtins' || this.isModule(owner) ? [] : [[name, path]];
      }),
    );
  }

  isModule(path: string): boolean {
    return this.#paths.has(path);
  }

  isNativeModule(path: string): boolean {
    return this.gaps.modules.get(path)?.native !== undefined;
  }

  isNativeMember(path: string): boolean {
    return this.#native.has(path);
  }

  /** What stands in for a dotted name, always or in some places. Only the prelude sees a file's private names. */
  replacementOf(path: string, seesPrivate = false): Replacement | undefined {
    const listed = this.gaps.members.get(path);
    if (listed !== undefined) return listed;
    const [module, name] = splitPath(path);
    const file = this.gaps.modules.get(module)?.file;
    if (file === undefined || (name.startsWith('_') && !seesPrivate)) return undefined;
    return this.#namesIn(file).has(name) ? `${file}.${name}` : undefined;
  }

  has(path: string, seesPrivate = false): boolean {
    return (
      this.isNativeMember(path) || this.isModule(path) || this.replacementOf(path, seesPrivate) !== undefined
    );
  }

  /** The value of a dotted name, for code that cannot see what it is. It means the same however it is used. */
  looseRef(path: string): Ref {
    const replacement = this.replacementOf(path);
    if (replacement) return isConstructor(replacement) ? `constructed.${path}` : refOf(replacement);
    return this.isModule(path) ? `namespace.${path}` : nativeRef(path);
  }

  /** The modules that a refused import names. */
  listed(): string[] {
    return [...this.gaps.modules].flatMap(([name, { unlisted }]) => (unlisted ? [] : name)).sort();
  }

  /** Everything that a script can take from a module. */
  exportedNames(module: string): string[] {
    const file = this.gaps.modules.get(module)?.file;
    const listed = [...this.gaps.members.keys(), ...this.#paths, ...this.#native]
      .map(splitPath)
      .flatMap(([owner, name]) => (owner === module ? name : []));
    const names = new Set([...listed, ...(file ? this.#namesIn(file).keys() : [])]);
    return [...names].filter((name) => !name.startsWith('_')).sort();
  }

  /** The names of the native types that lack a method, both in CPython and here. */
  typesWithout(method: string): string[] {
    const extended = (this.gaps.methods.get(method) ?? []).map(({ type }) => type.split('.').at(-1));
    const isExtended = (type: string) => extended.includes(type) || extended.includes(BASE_TYPES.get(type));
    return [...CPYTHON_METHODS].flatMap(([type, methods]) =>
      methods.has(method) || isExtended(type) ? [] : type,
    );
  }
}
