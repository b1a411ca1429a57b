import type { Expression, NodeOf } from '../../syntax/ast.ts';
import { OPERATOR_NAMES } from '../../syntax/operator-names.ts';
import type { Rules } from '../../table.ts';
import { clause, type Line } from '../output-lines.ts';
import { elseClause } from '../print-statement.ts';
import type { Rewriter } from '../rewriter.ts';
import { attributeReader, isStoreChecked } from './attributes.ts';
import { guardOf, mayUpdateBadly, sparingInts } from './operators.ts';
import { itemReader, keyOf, mayLoseKey } from './subscripts.ts';
import { checkedRead } from './unset-variables.ts';

/** Whether Monty can assign to this target itself. Inside a tuple or a `for`, it takes only names. */
function isNative(target: Expression, c: Rewriter, nested = false): boolean {
  switch (target.type) {
    case 'Tuple':
    case 'List':
      return target.elts.every((each) => isNative(each, c, true));
    case 'Starred':
      return target.value.type === 'Name';
    case 'Attribute':
      if (target.attr === '__dict__')
        c.refuse(target, '`__dict__` cannot be replaced here. Use `value.__dict__.update(...)`.');
      if (target.attr === '__class__')
        c.refuse(target, "An instance's class cannot be changed here. Make a new instance.");
      return !nested && !isStoreChecked(target, c);
    case 'Subscript':
      return (
        !nested &&
        target.slice.type !== 'Slice' &&
        (!!c.typeOf(target.value) || !c.has('method __setitem__', 'instance dicts'))
      );
    default:
      return true;
  }
}

/** Statements that assign already rewritten code to any target. */
export function assign(target: Expression, value: string, c: Rewriter): Line[] {
  if (isNative(target, c)) return [`${c.code(target)} = ${value}`];
  if (target.type === 'Attribute')
    return [c.call('attributes.store', value, target.value, `"${target.attr}"`)];
  if (target.type === 'Subscript')
    return [c.call('protocols.store_item', value, target.value, keyOf(target, c))];
  const parts = 'elts' in target ? target.elts.map((each) => ({ each, temp: c.temp() })) : [];
  return [
    `(${parts.map(({ each, temp }) => `${each.type === 'Starred' ? '*' : ''}${temp},`).join(' ')}) = ${value}`,
    ...parts.flatMap(({ each, temp }) => assign(each.type === 'Starred' ? each.value : each, temp, c)),
  ];
}

function remove(target: Expression, c: Rewriter): Line[] {
  if ('elts' in target) return target.elts.flatMap((each) => remove(each, c));
  if (target.type === 'Subscript')
    return [
      c.call(
        mayLoseKey(target.slice, c) ? 'exceptions.delete_or_key_error' : 'protocols.delete_item',
        target.value,
        keyOf(target, c),
      ),
    ];
  if (target.type !== 'Name')
    return c.refuse(
      target,
      'An attribute cannot be deleted here. Set it to None, or keep the data in a dict.',
    );
  const name = c.code(target);
  const provided = !c.file && c.scopes.ownerOf(target.id, target).kind === 'module';
  if (provided && c.isTool(target.id)) return [`${name} = _mcm_tool("${target.id}")`];
  const original = provided && c.gaps.globals.get(target.id);
  if (original) return [`${name} = ${c.use(original)}`];
  // Monty has no `del`. The only way to unbind a name is to leave an `except` clause that bound it.
  const error = c.use('builtin.ValueError');
  return [
    checkedRead(target, c) ?? name,
    clause('try', '', [`raise ${error}`]),
    clause('except', error, [], { target: name }),
  ];
}

function update(node: NodeOf<'AugAssign'>, c: Rewriter): Line[] | undefined {
  const { target, op } = node;
  const guard = guardOf(op, target, node.value, c);
  const reader = target.type === 'Subscript' ? itemReader(target, c) : undefined;
  const checked = checkedRead(target, c);
  if (!guard && !checked && !mayUpdateBadly(node, c) && isNative(target, c) && !reader) return undefined;
  const name = OPERATOR_NAMES.get(op);
  const combine = (current: string) =>
    op === '+'
      ? c.call('operators.add_in_place', current, node.value)
      : c.call('operators.in_place', `"${name}"`, c.use(guard ?? `op.${name}`), current, node.value);
  if (target.type !== 'Attribute' && target.type !== 'Subscript') {
    const value = combine(checked ?? c.code(target));
    return [`${c.code(target)} = ${checked ? value : sparingInts(op, target, node.value, value, c)}`];
  }
  const owner = c.temp();
  const lines = [`${owner} = ${c.code(target.value)}`];
  if (target.type === 'Attribute') {
    const getter = attributeReader(target, c);
    const value = combine(getter ? c.call(getter, owner) : `${owner}.${target.attr}`);
    return [
      ...lines,
      isNative(target, c)
        ? `${owner}.${target.attr} = ${value}`
        : c.call('attributes.store', value, owner, `"${target.attr}"`),
    ];
  }
  const key = c.temp();
  lines.push(`${key} = ${keyOf(target, c)}`);
  const value = combine(reader ? c.call(reader, owner, key) : `${owner}[${key}]`);
  return [
    ...lines,
    isNative(target, c) ? `${owner}[${key}] = ${value}` : c.call('protocols.store_item', value, owner, key),
  ];
}

export const assignmentRules: Rules = {
  Assign({ targets, value }, c) {
    if (targets.every((target) => isNative(target, c))) return undefined;
    if (targets.length === 1) return targets.flatMap((target) => assign(target, c.code(value), c));
    const temp = c.temp();
    return [`${temp} = ${c.code(value)}`, ...targets.flatMap((target) => assign(target, temp, c))];
  },
  AnnAssign: ({ target, value }, c) =>
    value && !isNative(target, c) ? assign(target, c.code(value), c) : undefined,
  AugAssign: update,
  Delete: (node, c) => node.targets.flatMap((target) => remove(target, c)),
  TypeAlias: (node, c) => [`${c.code(node.name)} = ${c.use('builtin.object')}`],

  For(node, c) {
    if (node.isAsync || isNative(node.target, c, true)) return undefined;
    const target = c.temp();
    const iter = c.code(node.iter);
    return [
      clause('for', iter, [...assign(node.target, target, c), ...c.block(node.body)], { target }),
      ...elseClause(node.orelse, c),
    ];
  },
};
