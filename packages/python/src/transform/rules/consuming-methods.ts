import type { Rules } from '../../table.ts';
import { consumingHelper, FILLING_METHODS } from './consumers.ts';
import { checkedReceiver, isSuper } from './missing-methods.ts';

/**
 * Monty's `extend` makes all items before it adds one, which `seen.extend(x for x in xs if x not in seen)` would show.
 * And only the receiver tells whether `join` is a string's, which can be given a list, or a script's own.
 */
export const consumingMethodRules: Rules = {
  Attribute(node, c) {
    const { value, attr, ctx } = node;
    if (c.file || ctx !== 'load' || !FILLING_METHODS.has(attr) || c.callOf(node)) return undefined;
    if (c.origin(value)?.sure || isSuper(value) || c.analysis.isSelf(value)) return undefined;
    return c.call('lazy.filling', value, c.use(`read.${attr}`));
  },

  Call(node, c) {
    const { func, args } = node;
    if (func.type !== 'Attribute' || args.every((arg) => c.typeOf(arg))) return undefined;
    const helper = consumingHelper(node, c);
    if (!helper) return undefined;
    const receiver = checkedReceiver(func, node, c) ?? func.value;
    return c.call(helper, receiver, c.use(`call.${func.attr}`), ...c.args(node));
  },
};
