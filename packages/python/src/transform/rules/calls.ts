import { remembered } from '../../remembered.ts';
import type { Call, Expression, Node } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import { overlookedNames } from '../overlooked-names.ts';
import { hiddenParameters, outerName, parameters } from '../print-statement.ts';
import type { Rewriter } from '../rewriter.ts';
import { isCallback } from './value-use.ts';

const arePlainDefinitions = remembered((bindings: Node[]) =>
  bindings.every(
    (each) =>
      (each.type === 'FunctionDef' && !each.decorators[0]) || (each.type === 'ClassDef' && !each.bases[0]),
  ),
);

/** Whether the source leaves open what kind of thing an expression gives to call. */
function isUnknownCallee(node: Expression, c: Rewriter): boolean {
  if (node.type === 'Lambda' || c.typeOf(node)) return false;
  const path = c.path(node);
  if (path !== undefined)
    return !c.file && node.type === 'Name' && !c.builtin(node) && !c.modules.isNativeMember(path);
  if (node.type !== 'Name') return true;
  const bindings = c.scopes.bindingsOf(node.id, node);
  if (bindings.length === 0) return !c.isTool(node.id) && !node.id.startsWith('_mcm_') && node.id !== 'super';
  const mayChange =
    !c.file && c.isGlobal(node) && (c.analysis.mayRunLater(node) || c.analysis.earlierVariables.has(node.id));
  return mayChange || !arePlainDefinitions(bindings);
}

/** Monty cannot call an instance, and would call a native class without our constructor. */
const mayNeedHelp = (node: Expression, c: Rewriter): boolean =>
  isUnknownCallee(node, c) && c.has('method __call__', 'class values');

/** Monty reports an undefined global only after it has evaluated the arguments of its call, which may have effects. */
function mayFailLate({ func, args, keywords }: Call, c: Rewriter): boolean {
  if (c.file || func.type !== 'Name' || !c.isGlobal(func) || c.origin(func) || c.isTool(func.id))
    return false;
  if (func.id === 'super' || func.id.startsWith('_mcm_')) return false;
  const bindings = c.scopes.bindingsOf(func.id, func);
  const [first] = bindings;
  const isDefined =
    first &&
    first.start < func.start &&
    (first.end <= func.start || c.analysis.mayRunLater(func)) &&
    c.parent(first) === c.tree &&
    arePlainDefinitions(bindings);
  return !isDefined && [...args, ...keywords].some(({ type }) => type !== 'Constant');
}

/** Whether a lambda is a `key=` function, which is never called after its sort has ended. */
function isCalledOnlyNow(node: Node, c: Rewriter): boolean {
  const keyword = c.parent(node);
  const call = keyword?.type === 'Keyword' ? c.parent(keyword) : undefined;
  return call?.type === 'Call' && isCallback(node, c) && c.path(call.func) !== 'itertools.groupby';
}

/** Rules for every call except a method's. Those are in `attributes.ts`. */
export const callRules: Rules = {
  Call(node, c) {
    const { func } = node;
    if (func.type === 'Attribute' && !c.modules.isNativeMember(c.path(func) ?? '')) return undefined;
    // Some native functions reject even an empty `**kwargs`.
    const mayBeNative = () => c.path(func) !== undefined || isUnknownCallee(func, c);
    const isSpread = !c.file && node.keywords.some(({ arg }) => arg === undefined) && mayBeNative();
    if (!isSpread && !mayNeedHelp(func, c))
      return mayFailLate(node, c) ? `(${c.code(func)},)[0](${c.args(node).join(', ')})` : undefined;
    return `${c.call(isSpread ? 'runtime.spreadable' : 'runtime.as_function', func)}(${c.args(node).join(', ')})`;
  },

  Keyword: ({ value }, c) =>
    isCallback(value, c) && mayNeedHelp(value, c) ? `key=${c.call('runtime.as_function', value)}` : undefined,

  Lambda(node, c) {
    const hidden = hiddenParameters(node.params);
    const declared = overlookedNames(node, c);
    const body = (): string => {
      const code = c.later(() => c.code(node.body));
      return declared ? `(${code} if True else ${declared})` : code;
    };
    if (hidden.length > 0) {
      const names = node.params.map(({ name }) => name);
      const given = names.map((name) => (hidden.includes(name) ? outerName(name) : name));
      return `(lambda ${parameters(node.params, c)}: (lambda ${names.join(', ')}: ${body()})(${given.join(', ')}))`;
    }
    if (declared) return `(lambda ${parameters(node.params, c)}: ${body()})`;
    if (isCalledOnlyNow(node, c)) return undefined;
    return c.splice(node, (child) =>
      child === node.body ? c.later(() => c.rewrite(child)) : c.rewrite(child),
    );
  },
};
