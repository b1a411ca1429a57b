import { NATIVE_BUILTINS, NATIVE_EXCEPTIONS, NATIVE_TYPES } from '../../analyze/native-names.ts';
import type { NameOrigin } from '../../analyze/origin.ts';
import type { Scope, Scopes } from '../../analyze/scopes.ts';
import { globalName, isGenerated, type Ref, splitPath } from '../../refs.ts';
import { remembered } from '../../remembered.ts';
import type { Attribute, Name, Node } from '../../syntax/ast.ts';
import { contains } from '../../syntax/walk.ts';
import { isConstructor, type Rules, refOf } from '../../table.ts';
import { hasMember, memberRef, missingMember, refuseListed, standIn, valueRef } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';
import { isCallback, mayBeInspected, mayEscape } from './value-use.ts';

/** In the prelude, `from some_file import name` takes a name from another prelude file. */
function siblingRef(path: string, c: Rewriter): Ref | undefined {
  const [file] = splitPath(path);
  return !c.modules.isModule(file) && file !== 'native' && (c.gaps.files.has(file) || isGenerated(file))
    ? path
    : undefined;
}

/** Whether a builtin type, named or given by `type`, may become the receiver of a method where the source hides it. */
function isTypeValue(node: Name | Attribute, path: string, c: Rewriter): boolean {
  const call = c.callOf(node);
  const isHidden = () => c.path(node) === undefined || (!isCallback(node, c) && mayEscape(node, c));
  if (!call) return NATIVE_TYPES.has(path.replace('builtins.', '')) && isHidden();
  const user = c.parent(call);
  return (
    path === 'builtins.type' && (user?.type === 'Assign' || (user?.type === 'Attribute' && !!c.callOf(user)))
  );
}

/** What stands in for a dotted name, given what the source does with it. */
function refFor(node: Name | Attribute, path: string, c: Rewriter): Ref | undefined {
  if (!c.file && isTypeValue(node, path, c)) c.learn('type values');
  const call = c.callOf(node);
  if (call) {
    // The import bound this name to our replacement. If this call does not need it, we call Monty's own version.
    const isSpared = node.type === 'Name' && c.modules.isNativeMember(path) && memberRef(path, c);
    return memberRef(path, c, call) ?? (isSpared ? `native.${path}` : undefined);
  }
  if (c.file) return memberRef(path, c);
  const replacement = c.modules.replacementOf(path);
  if (typeof replacement === 'object' && isCallback(node, c)) {
    // A partial outlives its snippet, and may meet values that today's facts rule out.
    const user = c.parent(node);
    const isKept = user?.type === 'Call' && c.path(user.func) === 'functools.partial';
    return isKept || replacement.when(c, undefined) ? refOf(replacement) : undefined;
  }
  const isClass = isConstructor(replacement) || NATIVE_EXCEPTIONS.has(c.builtin(node));
  return isClass && mayEscape(node, c) ? `constructed.${path}` : memberRef(path, c);
}

function member(node: Name | Attribute, origin: NameOrigin, c: Rewriter): string | undefined {
  const { path, sure } = origin;
  const refused = sure && refuseListed(path, node, node.type === 'Name' ? 'NameError' : 'AttributeError', c);
  if (refused) return refused;
  const ref = (c.file && siblingRef(path, c)) ?? (c.file?.raw ? undefined : refFor(node, path, c));
  if (ref === undefined) return undefined;
  // The name is bound to this already, unless the script has given it a value of its own.
  if (c.mayBeRebound(origin) && path === origin.rootPath && ref === valueRef(path, c)) return undefined;
  const isRenamed = !c.file && !ref.startsWith('constructed.') && !c.callOf(node) && mayBeInspected(node, c);
  const name = `"${splitPath(path)[1]}"`;
  return standIn(node, isRenamed ? c.call('attributes.known_as', c.use(ref), name) : c.use(ref), c);
}

/** The modules that a source asks `hasattr` about, so that it may name what they lack. */
const probedModules = remembered(
  (scopes: Scopes, c: Rewriter) =>
    new Set(
      scopes.nodes.map((node) =>
        node.type === 'Call' && node.args[0] && c.builtin(node.func) === 'hasattr'
          ? c.path(node.args[0])
          : undefined,
      ),
    ),
);

/** Every global of a prelude file gets a name that no script can rebind. */
function preludeName(node: Name, c: Rewriter, file: string): string | undefined {
  const origin = c.origin(node);
  if (origin) return member(node, origin, c) ?? c.use(valueRef(origin.path, c));
  if (c.scopes.ownerOf(node.id, node).kind !== 'module' || /^(_mcm_|NotImplemented$|Ellipsis$)/.test(node.id))
    return undefined;
  const ref = `${file}.${node.id}`;
  return node.ctx === 'load' || c.depth > 0 ? c.use(ref) : globalName(ref);
}

const hasDefinition = remembered((bindings: Node[]) =>
  bindings.some((each) => each.type === 'FunctionDef' || each.type === 'ClassDef'),
);

/** Whether a local variable holds what its namesake returned, or only ever what was awaited. */
const holdsResults = remembered((bindings: Node[], c: Rewriter) => {
  const values = bindings.map((binding) => {
    const statement = c.parent(binding);
    return statement?.type === 'Assign' || statement?.type === 'AnnAssign' ? statement.value : undefined;
  });
  const id = bindings[0]?.type === 'Name' ? bindings[0].id : undefined;
  const callsNamesake = (node: Node) =>
    node.type === 'Call' && node.func.type === 'Name' && node.func.id === id;
  return (
    bindings.every((binding) => binding.type === 'Name') &&
    (values.every((value) => value?.type === 'Await') ||
      values.some((value) => value && contains(value, callsNamesake)))
  );
});

/**
 * A tool or a convenience stays callable after `weather = await weather(...)`: a call takes the variable only if it
 * holds something callable.
 */
function providedName(node: Name, c: Rewriter): string | undefined {
  const { id } = node;
  const owner = c.scopes.ownerOf(id, node);
  const bindings = owner.bindings.get(id) ?? [];
  const called = c.callOf(node) !== undefined;
  const original = () => (c.isTool(id) ? `_mcm_tool("${id}")` : c.use(c.gaps.globals.get(id) ?? ''));
  if (hasDefinition(bindings)) {
    if (owner.kind === 'module' && c.isTool(id)) c.provided.add(id);
    return undefined;
  }
  if (owner.kind !== 'module') return called && holdsResults(bindings, c) ? original() : undefined;
  if (called || bindings.length === 0 || c.isTool(id)) c.provided.add(id);
  const isToolValue =
    !called && c.isTool(id) && bindings.length === 0 && !c.analysis.earlierVariables.has(id);
  if (isToolValue && !Object.hasOwn(c.state.imports, id)) return c.call('attributes.named', id, `"${id}"`);
  const mayBeShadowed =
    bindings.length > 0 ||
    c.analysis.earlierVariables.has(id) ||
    Object.hasOwn(c.state.imports, id) ||
    c.depth > 0;
  if (!called || !mayBeShadowed) return undefined;
  // If the snippet that assigned it failed first, the name may have no value at all.
  const unsure = c.analysis.earlierVariables.has(id) && !c.state.provided.includes(id);
  return c.call(
    'runtime.callable_or',
    unsure ? c.call('runtime.value_if_bound', `lambda: ${id}`) : id,
    original(),
  );
}

export const nameRules: Rules = {
  Name(node, c) {
    if (c.file) return preludeName(node, c, c.file.name);
    if (node.ctx !== 'load') return undefined;
    if (c.isTool(node.id) || c.gaps.globals.has(node.id)) {
      const provided = providedName(node, c);
      if (provided !== undefined) return provided;
    }
    const origin = c.origin(node);
    if (!origin) return undefined;
    if (origin.sure && c.parent(node)?.type !== 'Attribute' && c.modules.isModule(origin.path))
      return standIn(node, c.use(`namespace.${origin.path}`), c);
    return member(node, origin, c);
  },

  Attribute(node, c) {
    const origin = node.ctx === 'load' ? c.origin(node) : undefined;
    if (!origin) return undefined;
    const replaced = member(node, origin, c);
    const [owner] = splitPath(origin.path);
    if (replaced !== undefined || !origin.sure || !c.modules.isModule(owner)) return replaced;
    if (c.modules.isModule(origin.path) && !c.modules.isNativeMember(origin.path))
      return c.use(`namespace.${origin.path}`);
    if (!hasMember(origin.path, c) && !node.attr.startsWith('__') && !probedModules(c.scopes, c).has(owner))
      return c.unavailable(node, 'AttributeError', missingMember(origin.path, c));
    return undefined;
  },
};

function isAtTopLevel(scope: Scope | undefined): boolean {
  return scope?.kind === 'comprehension' ? isAtTopLevel(scope.parent) : scope?.kind === 'module';
}

/**
 * Outside functions, Monty compiles a builtin's name to the builtin unless it has already met a global of that name.
 * It overlooks a comprehension's variable, and an assignment further down a loop. So these are made globals first.
 */
export const reboundBuiltins = (scopes: Scopes): string[] =>
  scopes.nodes.flatMap((node) =>
    node.type === 'Name' &&
    NATIVE_BUILTINS.has(node.id) &&
    scopes.bindingsOf(node.id, node).length > 0 &&
    isAtTopLevel(scopes.scopeOf(node))
      ? node.id
      : [],
  );

/** Builtins that the snippet is about to shadow. The prelude must get hold of them first. */
export const shadowedBuiltins = (names: Iterable<string>): Ref[] =>
  [...names].filter((name) => NATIVE_BUILTINS.has(name)).map((name) => `builtin.${name}`);
