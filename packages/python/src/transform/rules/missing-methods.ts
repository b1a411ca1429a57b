// Monty reports a missing method only after the arguments have run. CPython looks for the method first.
import { typesWithUnbound } from '../../analyze/cpython-methods.ts';
import { isNumber } from '../../analyze/infer-type.ts';
import { unsureReads } from '../../analyze/unsure-reads.ts';
import type { Attribute, Call, Expression, Node } from '../../syntax/ast.ts';
import { children } from '../../syntax/walk.ts';
import type { Rewriter } from '../rewriter.ts';

export const isSuper = (node: Expression): boolean =>
  node.type === 'Call' && node.func.type === 'Name' && node.func.id === 'super';

/** Whether evaluating an argument can neither fail nor do anything. */
function isInert(node: Node, c: Rewriter): boolean {
  switch (node.type) {
    case 'Constant':
      return true;
    case 'Lambda':
      return node.params.every((param) => !param.default);
    case 'Keyword':
      return node.arg !== undefined && isInert(node.value, c);
    case 'List':
    case 'Tuple':
      return children(node).every((child) => isInert(child, c));
    case 'Dict':
      return children(node).length === 0;
    case 'Name': {
      const owner = c.scopes.ownerOf(node.id, node);
      if (owner !== c.scopes.scopeOf(node)) return false;
      if (owner.node.type === 'FunctionDef') return !unsureReads(owner.node, c.scopes).has(node);
      const bindings = owner.bindings.get(node.id) ?? [];
      return owner.kind === 'comprehension' || (bindings[0]?.type === 'Parameter' && bindings.length === 1);
    }
    default:
      return false;
  }
}

function surelyHas({ value, attr }: Attribute, c: Rewriter): boolean {
  const type = c.typeOf(value);
  const types = isNumber(type) ? ['int', 'float'] : type === 'set' ? ['set', 'frozenset'] : [type];
  const lacking = c.modules.typesWithout(attr);
  return type !== undefined && type !== 'None' && !types.some((each) => each && lacking.includes(each));
}

/** The receiver of a method, checked before the arguments run. Undefined where nothing can tell the order. */
export function checkedReceiver(func: Attribute, call: Call, c: Rewriter): string | undefined {
  const { value, attr } = func;
  if (c.file || c.origin(value)?.sure || isSuper(value) || attr.startsWith('__')) return undefined;
  if (c.gaps.methods.get(attr)?.some(({ type }) => type === 'object')) return undefined;
  const mayBeUnbound = call.args[0] && !c.typeOf(value) && typesWithUnbound(attr)[0] && c.has('type values');
  if (mayBeUnbound) return c.call(`having.${attr}`, value);
  if (surelyHas(func, c) || [...call.args, ...call.keywords].every((arg) => isInert(arg, c)))
    return undefined;
  return c.call(`having.${attr}`, value);
}
