// Where a sort would be left to Monty, these rules still keep a NaN from it. See `nan_sorts.py`.
import type { Call } from '../../syntax/ast.ts';
import type { Adapter, Rules } from '../../table.ts';
import { applies, standIn } from '../../transform/members.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { ordered } from '../../transform/rules/builtins.ts';
import { isSuper } from '../../transform/rules/missing-methods.ts';

function mayMeetNan(call: Call | undefined, c: Rewriter): boolean {
  if (c.file || !call || applies(ordered('ordering.sort_copy'), c, call)) return false;
  const key = call.keywords.find(({ arg }) => arg === 'key')?.value;
  const type = key?.type === 'Lambda' ? c.typeOf(key.body) : undefined;
  return type !== 'int' && type !== 'str' && c.has('nans');
}

export const nanSortRules: Rules = {
  Name: (node, c) =>
    node.id === 'sorted' && c.builtin(node) && mayMeetNan(c.callOf(node), c)
      ? standIn(node, c.use('nan_sorts.sort_copy'), c)
      : undefined,

  Call(node, c) {
    const { func, args } = node;
    if (func.type !== 'Attribute' || func.attr !== 'sort' || args[0] || c.origin(func.value))
      return undefined;
    return !isSuper(func.value) && mayMeetNan(node, c) && !c.has('property sort', 'assigned sort')
      ? c.call('nan_sorts.sort_in_place', func.value, ...c.args(node))
      : undefined;
  },
};

export const orderableCounter: Adapter = (node, parent, c) =>
  parent.type === 'Attribute' &&
  parent.attr === 'most_common' &&
  !c.origin(node) &&
  !isSuper(node) &&
  c.has('nans')
    ? 'nan_sorts.orderable'
    : undefined;
