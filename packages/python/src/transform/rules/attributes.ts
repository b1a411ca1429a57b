import { isNumber } from '../../analyze/infer-type.ts';
import { DICT_CHANGERS, NATIVE_METHODS, NATIVE_TYPES } from '../../analyze/native-names.ts';
import type { Extension } from '../../merge-tables.ts';
import { fileOf, moduleOfType, type Ref } from '../../refs.ts';
import type { Attribute, Call, Expression } from '../../syntax/ast.ts';
import { KEYWORDS } from '../../syntax/token-reader.ts';
import { type Rules, refOf } from '../../table.ts';
import { applies, hasMember, isSpread, standIn } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';
import { checkedReceiver, isSuper } from './missing-methods.ts';
import { mayBeInspected } from './value-use.ts';

export function isStoreChecked({ value, attr }: Attribute, c: Rewriter): boolean {
  if (c.has(`property ${attr}`) || (c.has(`store ${attr}`) && c.has('inheritance', 'frozen'))) return true;
  if (!c.file && c.has('instance dicts')) return true;
  // What is stored on a class must reach its subclasses.
  return !c.file && !c.analysis.isSelf(value) && c.has('inheritance');
}

/** Whether a variable may hold a native class on which we replace this member, as `cls.now` is. */
const mayBeClassMember = (name: string, receiver: Expression | undefined, c: Rewriter): boolean =>
  !c.file &&
  c.modules.classMembers.has(name) &&
  !(receiver && c.origin(receiver)?.sure) &&
  c.has('class values');

function mayApply(
  extensions: Extension[] | undefined,
  receiver: Expression | undefined,
  c: Rewriter,
  call?: Call,
): boolean {
  // The prelude file that replaces a method gets Monty's own version, or the replacement would call itself.
  if (!extensions || extensions.some(({ replacement }) => fileOf(refOf(replacement)) === c.file?.name))
    return false;
  const known = receiver && c.typeOf(receiver);
  const numeric = isNumber(known) || known === 'bool';
  return extensions.some(({ type, replacement }) => {
    const module = moduleOfType(type);
    if (module && !c.has(`import ${module}`)) return false;
    const fits =
      !known || type === 'object' || (numeric ? type === 'int' || type === 'float' : type.endsWith(known));
    return fits && applies(replacement, c, call);
  });
}

/** The function that reads this attribute, if Monty's own lookup may not do. */
function readerOf(name: string, receiver: Expression | undefined, c: Rewriter): Ref | undefined {
  const own = receiver && c.analysis.isSelf(receiver) && !name.startsWith('__') && !c.file;
  const missing = () =>
    NATIVE_METHODS.has(name) ||
    mayBeClassMember(name, receiver, c) ||
    mayApply(c.gaps.attributes.get(name), receiver, c) ||
    mayApply(c.gaps.methods.get(name), receiver, c);
  return c.has(`property ${name}`) || (!own && missing()) ? `read.${name}` : undefined;
}

export const attributeReader = (node: Attribute, c: Rewriter): Ref | undefined =>
  readerOf(node.attr, node.value, c);

/** Monty has these attributes on the builtin types themselves. It lacks the others there, such as `str.upper`. */
const CLASS_METHODS = /^(fromhex|fromkeys|__name__)$/;

const DATE_TYPES = /^datetime\.(date|datetime|time|timedelta)$/;
const DATE_METHODS =
  /^(astimezone|ctime|date|isocalendar|isoformat|isoweekday|replace|strftime|time|timestamp|timetuple|toordinal|total_seconds|utcoffset|weekday)$/;

function isUnboundMethod({ value, attr }: Attribute, c: Rewriter): boolean {
  const path = c.path(value) ?? '';
  if (DATE_TYPES.test(path)) return DATE_METHODS.test(attr);
  const [module, type = ''] = path.split('.');
  return (
    module === 'builtins' && value.type === 'Name' && NATIVE_TYPES.has(type) && !CLASS_METHODS.test(attr)
  );
}

/** `getattr` and `hasattr` see what the rewrite gives to the same access with a dot. */
function byName(node: Call, c: Rewriter): string | undefined {
  const builtin = /^builtins\.(get|has)attr$/.exec(c.path(node.func) ?? '')?.[1];
  const [receiver, name, fallback] = node.args;
  if (!builtin || !receiver) return undefined;
  // The prelude asks what a value has here, where a script asks what it has in CPython.
  if (
    name?.type !== 'Constant' ||
    name.kind !== 'str' ||
    !/^[a-z_]\w*$/i.test(name.value) ||
    KEYWORDS.has(name.value)
  )
    return c.file && c.call(`attributes.${builtin}_by_name`, ...c.args(node));
  const owner = c.path(receiver);
  if (owner && c.modules.isModule(owner) && builtin === 'has')
    return hasMember(`${owner}.${name.value}`, c) ? 'True' : 'False';
  const reader = c.use(`read.${name.value}`);
  const has = c.file ? 'attributes.has' : 'cpython_attributes.has_named';
  if (builtin === 'has') return c.call(has, receiver, name, reader, c.use(`call.${name.value}`));
  if (!fallback) return `${reader}(${c.code(receiver)})`;
  return c.file
    ? c.call('attributes.read_or', reader, receiver, fallback)
    : c.call('cpython_attributes.get_named', reader, receiver, name, fallback);
}

/** Whether calling this method may take more than Monty's own lookup and call, whatever the tables say of it. */
function needsDispatch({ attr, value }: Attribute, call: Call, c: Rewriter): boolean {
  // Some native methods reject even an empty `**kwargs`.
  if (!c.file && call.keywords.some(({ arg }) => arg === undefined)) return true;
  if (c.typeOf(value)) return false;
  return (
    c.has(`property ${attr}`) ||
    mayBeClassMember(attr, value, c) ||
    (DICT_CHANGERS.has(attr) && !c.file && c.has('instance dicts')) ||
    (c.has('method __call__', 'class values') && c.has(`assigned ${attr}`))
  );
}

/** The function that calls this method, if Monty's own call may not do. */
function callerOf(func: Attribute, call: Call, c: Rewriter): Ref | undefined {
  if (needsDispatch(func, call, c)) return `call.${func.attr}`;
  const extensions = c.gaps.methods.get(func.attr) ?? [];
  if (!mayApply(extensions, func.value, c, call)) return undefined;
  const [only, other] = extensions.filter((each) => mayApply([each], func.value, c, call));
  const replacement = other || isSpread(call) ? undefined : only?.replacement;
  return (typeof replacement === 'object' && replacement.shortcut?.(call)) || `call.${func.attr}`;
}

export const attributeRules: Rules = {
  Attribute(node, c) {
    if (node.ctx !== 'load') return undefined;
    if (isUnboundMethod(node, c)) {
      const type = c.builtin(node.value);
      return standIn(node, c.use(type ? `unbound.${type}.${node.attr}` : `call.${node.attr}`), c);
    }
    const call = c.callOf(node);
    const receiver = call && checkedReceiver(node, call, c);
    if (call) return receiver && `${receiver}.${node.attr}`;
    if (c.modules.isModule(c.path(node.value) ?? '.')) return undefined;
    const { value } = node;
    const isNativeType = value.type === 'Call' && c.path(value.func) === 'builtins.type' && !isSpread(value);
    if (node.attr === '__name__' && isNativeType) return undefined;
    const mayBeKept = !c.file && !node.attr.startsWith('__') && mayBeInspected(node, c);
    if (mayBeKept && c.has(`method ${node.attr}`)) return c.call(`read.${node.attr}`, value);
    const reader = attributeReader(node, c);
    if (reader || c.file || !c.analysis.isSelf(value) || !NATIVE_METHODS.has(node.attr))
      return reader && c.call(reader, value);
    // In `Class.method(a_dict)`, `self` is no instance. An instance's own attribute is spared the call.
    const self = c.code(value);
    const hasOwn = c.call('builtin.hasattr', self, `"${node.attr}"`);
    return `(${self}.${node.attr} if ${hasOwn} else ${c.call(`read.${node.attr}`, self)})`;
  },

  Call(node, c) {
    const { func } = node;
    if (func.type !== 'Attribute') return byName(node, c);
    if (func.attr === 'update' && func.value.type === 'Attribute' && func.value.attr === '__dict__') {
      return c.call('attributes.set_all', func.value.value, ...c.args(node));
    }
    const caller = callerOf(func, node, c);
    if (!caller) return undefined;
    const owner = c.origin(func.value);
    const isStatic =
      owner && ((owner.sure && c.modules.isModule(owner.path)) || hasMember(`${owner.path}.${func.attr}`, c));
    if (isStatic || isSuper(func.value) || isUnboundMethod(func, c)) return undefined;
    return c.call(caller, checkedReceiver(func, node, c) ?? func.value, ...c.args(node));
  },
};
