import { NATIVE_METHODS } from '../analyze/native-names.ts';
import { hasRivalImports } from '../analyze/origin.ts';
import { fileOf, type Ref, splitPath } from '../refs.ts';
import type { Alias, Call, Node } from '../syntax/ast.ts';
import { isConstructor, type Replacement, refOf } from '../table.ts';
import type { Absence } from './compile-refusal.ts';
import type { Rewriter } from './rewriter.ts';

/** Whether a call has `*args` or `**kwargs`, which hide what it passes. */
export const isSpread = ({ args, keywords }: Call): boolean =>
  args.some(({ type }) => type === 'Starred') || keywords.some(({ arg }) => arg === undefined);

/**
 * Whether a replacement is used here. Monty's own version stays only in a call that shows its arguments, and where
 * `when` allows it. A class that is not being called must stay itself.
 */
export function applies(replacement: Replacement, c: Rewriter, call?: Call): boolean {
  // A prelude file gets Monty's own version of whatever it replaces itself.
  if (fileOf(refOf(replacement)) === c.file?.name) return false;
  if (typeof replacement === 'string') return true;
  if (!call) return !isConstructor(replacement);
  return (isSpread(call) && !replacement.judgesSpread) || replacement.when(c, call);
}

/** What stands in for a dotted name here, if anything does. */
export function memberRef(path: string, c: Rewriter, call?: Call): Ref | undefined {
  const replacement = c.modules.replacementOf(path, c.file !== undefined);
  return replacement !== undefined && applies(replacement, c, call) ? refOf(replacement) : undefined;
}

export const hasMember = (path: string, c: Rewriter): boolean => c.modules.has(path, c.file !== undefined);

export function missingMember(path: string, c: Rewriter): string {
  const [module, name] = splitPath(path);
  return `\`${module}\` has no \`${name}\` here. It has: ${c.modules.exportedNames(module).join(', ')}.`;
}

/** The value that an import of a dotted name binds, under a name of ours. */
export function valueRef(path: string, c: Rewriter): Ref {
  const { modules } = c;
  const [owner, name] = splitPath(path);
  if (owner === 'builtins') return c.gaps.globals.get(name) ?? `builtin.${name}`;
  if (path.startsWith('native.')) return path;
  if (modules.isModule(path)) return modules.isNativeModule(path) ? `native.${path}` : `module.${path}`;
  return (c.file?.raw && modules.isNativeMember(path) ? undefined : memberRef(path, c)) ?? `native.${path}`;
}

/**
 * What an import binds a name to. If earlier code may read the name, that code was compiled without knowing of the
 * import, so the value must work however it is used. So must that of a name with several imports.
 */
export function importedRef(name: string, path: string, c: Rewriter, alias?: Alias): Ref {
  const { imports, variables, freeNames = [] } = c.state;
  const isNew = Object.hasOwn(imports, name)
    ? imports[name] !== path
    : variables.includes(name) || freeNames.includes(name);
  const isRivalled = alias && hasRivalImports(c.scopes.bindingsOf(name, alias), c.scopes);
  return isNew || isRivalled ? c.modules.looseRef(path) : valueRef(path, c);
}

/** Code for `ours` in place of a dotted name, or for the script's own value if it has rebound the name. */
export function standIn(node: Node, ours: string, c: Rewriter): string {
  const origin = c.origin(node);
  if (!origin || !c.mayBeRebound(origin)) return ours;
  const same = c.call('runtime.same', origin.root.id, c.use(valueRef(origin.rootPath, c)));
  // After `re = "a b"`, `re.split` is a method, which Monty cannot read as a value.
  const written =
    node.type === 'Attribute' && NATIVE_METHODS.has(node.attr)
      ? c.call(`read.${node.attr}`, `(${c.slice(node.value.start, node.value.end)})`)
      : c.slice(node.start, node.end);
  return `(${ours} if ${same} else ${written})`;
}

/** A call of `ref` in place of a call of a builtin or a module's member. */
export const callInstead = ({ func }: Call, ref: Ref, args: string[], c: Rewriter): string =>
  `${standIn(func, c.use(ref), c)}(${args.join(', ')})`;

/**
 * Handles a dotted name that the tables refuse. If a handler would catch the error, it returns code that raises it.
 * Otherwise it refuses the snippet.
 */
export function refuseListed(path: string, node: Node, error: Absence, c: Rewriter): string | undefined {
  const refusal = c.file ? undefined : c.gaps.refusals.get(path);
  const message = typeof refusal === 'function' ? refusal(c) : refusal;
  return message && c.unavailable(node, typeof refusal === 'function' ? 'PermissionError' : error, message);
}
