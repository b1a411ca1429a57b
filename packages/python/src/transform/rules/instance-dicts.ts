// An instance whose dict is kept in step with it lives as long as the REPL. A dict that is only read can be a copy.
import type { Node } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import { words } from '../../words.ts';
import { callInstead } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';

const READING_FUNCTIONS = /^(builtins\.(dict|len|list|print|repr|set|sorted|str|tuple)|json\.dumps)$/;
const VIEWS = words('items keys values');

function isOnlyRead(node: Node, c: Rewriter): boolean {
  const user = c.parent(node);
  switch (user?.type) {
    case 'Attribute': {
      const call = c.callOf(user);
      return (
        !!call && (VIEWS.has(user.attr) ? isOnlyRead(call, c) : user.attr === 'get' || user.attr === 'copy')
      );
    }
    case 'Call':
      return user.args[0] === node && READING_FUNCTIONS.test(c.path(user.func) ?? '');
    case 'Compare':
      return user.ops.every((op) => op !== 'is' && op !== 'is not');
    case 'Comprehension':
      return c.parent(user)?.type !== 'GeneratorExp';
    case 'Keyword':
      return user.arg === undefined;
    case 'Lambda': {
      const keyword = c.parent(user);
      const call = keyword?.type === 'Keyword' && keyword.arg === 'default' ? c.parent(keyword) : undefined;
      return call?.type === 'Call' && c.path(call.func) === 'json.dumps';
    }
    case 'Subscript':
      return user.ctx === 'load';
    default:
      return user?.type === 'FormattedValue';
  }
}

export const instanceDictRules: Rules = {
  Attribute: (node, c) =>
    !c.file && node.attr === '__dict__' && node.ctx === 'load' && !c.origin(node) && isOnlyRead(node, c)
      ? c.call('instance_dicts.dict_of', node.value, 'False')
      : undefined,
  Call: (node, c) =>
    !c.file && c.builtin(node.func) === 'vars' && isOnlyRead(node, c)
      ? callInstead(node, 'instance_dicts.copied_vars', c.args(node), c)
      : undefined,
};
