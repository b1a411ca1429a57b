import type { Fact } from '../../fact.ts';
import type { Attribute, Expression, Node } from '../../syntax/ast.ts';
import type { Adapter, Rules } from '../../table.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { checkedReceiver, isSuper } from '../../transform/rules/missing-methods.ts';
import { words } from '../../words.ts';

const ENUM_BASE = /^enum\.(Int|Str)?Enum$/;

/** The special methods in `mixed_enums.py` that every enum does not have already. */
const MIXED_FACTS = [...words('abs and divmod float floordiv mod neg or pos pow round truediv xor')].map(
  (name): Fact => `method __${name}__`,
);

/** Methods of strings, patterns and files that take text. */
const TAKING_TEXT =
  words(`count endswith find findall finditer fullmatch index lstrip match partition removeprefix
  removesuffix replace rfind rpartition rsplit rstrip search split startswith strftime strip sub write`);

/** Functions that take text or numbers, and never call `str` on them. */
const TAKING_VALUES =
  /^(builtins\.(bin|chr|hex|oct|open|ord)$|urllib\.parse\.(un)?quote|urllib\.parse\.url(join|parse|split)|json\.loads|decimal\.Decimal$|(datetime|fnmatch|fractions|html|math|os|re|textwrap|time|unicodedata|zoneinfo)\.)/;

/** Where a script may be making an enum of strings or numbers, this loads what its members need. */
function noteMixing(node: Node, c: Rewriter): undefined {
  const path = c.file ? '' : (c.analysis.origin(node)?.path ?? '');
  if (!ENUM_BASE.test(path)) return;
  const parent = c.parent(node);
  const isMixed =
    path !== 'enum.Enum' ||
    (parent?.type === 'ClassDef' && parent.bases.length > 1) ||
    c.callOf(node)?.keywords.some(({ arg }) => arg === 'type');
  if (!isMixed) return;
  c.use('mixed_enums.INSTALLED');
  for (const fact of ['mixed enums' as const, ...MIXED_FACTS]) c.learn(fact);
}

const mayHoldMember = (node: Expression, c: Rewriter): boolean => (c.typeOf(node) ?? 'tuple') === 'tuple';

const takesText = (func: Attribute, c: Rewriter): boolean =>
  TAKING_TEXT.has(func.attr) && !isSuper(func.value) && !c.origin(func.value)?.sure;

/** Whether a method may be a script's, which must get the member itself. Then only the receiver can tell. */
const mayBeOwn = ({ attr, value }: Attribute, c: Rewriter): boolean =>
  !c.typeOf(value) && c.has(`method ${attr}`, `assigned ${attr}`);

export const enumRules: Rules = {
  Name: noteMixing,
  Attribute: noteMixing,

  Call(node, c) {
    const { func, args } = node;
    if (c.file) return undefined;
    if (ENUM_BASE.test(c.path(func) ?? '')) return c.call('enum._create', func, ...c.args(node));
    if (func.type !== 'Attribute' || isSuper(func.value)) return undefined;
    if (func.attr === '__class__' && c.has('import enum'))
      return `${c.call('runtime.as_function', c.call('exceptions.type_of', func.value))}(${c.args(node).join(', ')})`;
    const isJoin = func.attr === 'join' && args.length === 1 && !node.keywords[0];
    const isUnsure = takesText(func, c) && args.some((arg) => mayHoldMember(arg, c)) && mayBeOwn(func, c);
    if (!(isJoin || isUnsure) || c.origin(func.value)?.sure || !c.has('mixed enums')) return undefined;
    return c.call(
      isJoin ? 'mixed_enums.join' : 'mixed_enums.call_with_values',
      checkedReceiver(func, node, c) ?? func.value,
      c.use(`call.${func.attr}`),
      ...c.args(node),
    );
  },
};

/** A library function gets a member's value. */
export const enumAdapter: Adapter = (node, parent, c) => {
  if (parent.type === 'Keyword' && parent.arg === undefined)
    return c.has('mixed enums') ? 'mixed_enums.plain_keys' : undefined;
  const call = parent.type === 'Keyword' ? c.parent(parent) : parent;
  if (call?.type !== 'Call' || call.func === node) return undefined;
  const path = c.path(call.func) ?? '';
  const isName = /^builtins\.(get|has|set)attr$/.test(path) && call.args[1] === node;
  const { func } = call;
  const isMethod = func.type === 'Attribute' && takesText(func, c) && !mayBeOwn(func, c);
  return (isName || isMethod || TAKING_VALUES.test(path)) && mayHoldMember(node, c) && c.has('mixed enums')
    ? 'mixed_enums.plain'
    : undefined;
};
