import type { Rules } from '../../table.ts';
import { consumingHelper } from './consumers.ts';
import { checkedReceiver } from './missing-methods.ts';

/**
 * Monty's `extend` makes all items before it adds one, which `seen.extend(x for x in xs if x not in seen)` would show.
 * And only the receiver tells whether `join` is a string's, which can be given a list, or a script's own.
 */
export const consumingMethodRules: Rules = {
  Call(node, c) {
    const { func, args } = node;
    if (func.type !== 'Attribute' || args.every((arg) => c.typeOf(arg))) return undefined;
    const helper = consumingHelper(node, c);
    if (!helper) return undefined;
    const receiver = checkedReceiver(func, node, c) ?? func.value;
    return c.call(helper, receiver, c.use(`call.${func.attr}`), ...c.args(node));
  },
};
