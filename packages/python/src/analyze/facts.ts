import type { Fact } from '../fact.ts';
import type { Attribute, ClassDef, Expression, Node, Statement } from '../syntax/ast.ts';
import { words } from '../words.ts';
import type { Analysis } from './analysis.ts';
import { namesNotToBind } from './library-values.ts';
import { CONSUMING_METHODS, NATIVE_EXCEPTIONS } from './native-names.ts';

const PROPERTY_MAKERS = words('builtins.property functools.cached_property');
const SERIAL_ASYNCIO = words('asyncio.run asyncio.sleep');
const IMPLIED_BY_PATH = new Map<string, Fact[]>([
  ['functools.total_ordering', ['method __lt__']],
  ['builtins.StopIteration', ['stops']],
  ['builtins.vars', ['instance dicts']],
  ['collections.Counter', ['counters']],
  ['collections.OrderedDict', ['ordered dicts']],
  ['json', ['import json']],
  ...[
    'csv.QUOTE_NONNUMERIC',
    'json.load',
    'json.loads',
    'math.inf',
    'math.nan',
    'tomllib.load',
    'tomllib.loads',
  ].map((path): [string, Fact[]] => [path, ['nans']]),
  ['re', ['import re']],
]);

const IMPLIED_BY_READ = new Map<string, Fact[]>([
  ['__cause__', ['cause']],
  ['__next__', ['stops']],
  ['__setattr__', ['any assigned']],
  ['args', ['key errors']],
  ['send', ['stops']],
]);

const isInstanceDict = (node: Node): boolean => node.type === 'Attribute' && node.attr === '__dict__';

const isSpecialName = (name: string): boolean =>
  name.length > 4 && name.startsWith('__') && name.endsWith('__');

const ITERATING = words(
  'dict enumerate filter frozenset iter len list map max min reversed set sorted tuple zip',
);

/** Whether a function is called, and nothing is done with its result but to iterate over it. */
function isOnlyIterated(func: Node, a: Analysis): boolean {
  const call = a.callOf(func);
  const user = call && a.parent(call);
  if (user?.type === 'For' || user?.type === 'Comprehension') return user.iter === call;
  return user?.type === 'Call' && ITERATING.has(a.builtin(user.func));
}

/** The facts that hold once a node may have run. */
export function factsOf(node: Node, a: Analysis): Fact[] {
  switch (node.type) {
    case 'Import':
      return node.names.map((alias) => importFact(alias.name));
    case 'ImportFrom':
      return [importFact(node.module)];
    case 'ClassDef':
      return classFacts(node, a);
    case 'ExceptHandler': {
      const kinds = node.exception?.type === 'Tuple' ? node.exception.elts : [node.exception];
      const readsKey = kinds.some((kind) => kind && ['KeyError', 'LookupError'].includes(a.builtin(kind)));
      return node.name && readsKey ? ['key errors'] : [];
    }
    case 'Constant':
      return node.kind === 'str' ? textFacts(node.value) : [];
    case 'Call':
      return a.builtin(node.func) === 'setattr' ? storeByNameFacts(node.args[1]) : [];
    case 'Name':
      return a.isTool(node.id) ? ['nans', ...nameFacts(node, a)] : nameFacts(node, a);
    case 'Attribute':
      return [...attributeFacts(node, a), ...nameFacts(node, a)];
    default:
      return [];
  }
}

const importFact = (module: string): Fact =>
  `import ${module.startsWith('native.') ? module.slice(7) : module}`;

/** `setattr` and `type` can make a special method from its name, or from the start of one. */
const textFacts = (text: string): Fact[] =>
  text === '__' ? ['any special method'] : text.length < 30 && isSpecialName(text) ? [`method ${text}`] : [];

const storeByNameFacts = (name: Expression | undefined): Fact[] =>
  name?.type === 'Constant' && name.kind === 'str' ? [`assigned ${name.value}`] : ['any assigned'];

function attributeFacts(node: Attribute, a: Analysis): Fact[] {
  const { attr, ctx } = node;
  if (attr === '__dict__') {
    const user = a.parent(node);
    return user?.type === 'Attribute' && user.attr === 'update' && a.callOf(user) ? [] : ['instance dicts'];
  }
  if (ctx === 'load' && attr === 'items') return isOnlyIterated(node, a) ? [] : ['item views'];
  if (ctx === 'load')
    return attr === 'update' && isInstanceDict(node.value)
      ? ['any assigned']
      : (IMPLIED_BY_READ.get(attr) ?? []);
  const statement = a.parent(node);
  if (statement?.type === 'Assign' && isProperty(statement, a)) return [`property ${attr}`, `store ${attr}`];
  return isSpecialName(attr) ? [`method ${attr}`, `assigned ${attr}`] : [`assigned ${attr}`];
}

/** Whether the source shows the name of the attribute that this use of `property` makes. */
function namesItsProperty(maker: Node, a: Analysis): boolean {
  const user = a.parent(a.callOf(maker) ?? maker);
  if (user?.type !== 'FunctionDef' && !(user?.type === 'Assign' && a.callOf(maker))) return false;
  return (
    a.parent(user)?.type === 'ClassDef' ||
    (user.type === 'Assign' && user.targets.every(({ type }) => type === 'Attribute'))
  );
}

function nameFacts(node: Node, a: Analysis): Fact[] {
  const path = a.origin(node)?.path;
  if (path === undefined) return [];
  if (PROPERTY_MAKERS.has(path)) return !a.path(node) || namesItsProperty(node, a) ? [] : ['any property'];
  if (path === 'builtins.range') return isOnlyIterated(node, a) ? [] : ['range values'];
  if (path === 'builtins.float') return ['nans'];
  // The source does not show which classes get the options.
  if (path === 'dataclasses.dataclass' && a.parent(a.callOf(node) ?? node)?.type !== 'ClassDef')
    return ['frozen', 'inheritance', 'method __lt__'];
  if (path === 'builtins.next') return a.callOf(node)?.args.length === 2 ? [] : ['stops'];
  if (path === 'builtins.getattr' || path === 'operator.methodcaller') {
    const name = a.callOf(node)?.args[path === 'builtins.getattr' ? 1 : 0];
    if (name?.type === 'Constant' && name.value === '__dict__') return ['instance dicts'];
    const isShown = name?.type === 'Constant';
    const facts: Fact[] = isShown && name.value !== 'items' ? [] : ['item views'];
    return a.file || (isShown && path === 'builtins.getattr') ? facts : [...facts, 'methods by name'];
  }
  if (path === 'builtins.setattr' && !a.callOf(node)) return ['any assigned'];
  if (path === 'asyncio')
    return a.parent(node)?.type === 'Attribute'
      ? ['import asyncio']
      : ['import asyncio', 'concurrent', 'tasks'];
  if (path.startsWith('asyncio.'))
    return SERIAL_ASYNCIO.has(path) ? ['import asyncio'] : ['import asyncio', 'concurrent'];
  return IMPLIED_BY_PATH.get(path) ?? [];
}

/** The name that a statement in a class body defines. */
export function memberName(member: Statement): string | undefined {
  if (member.type === 'FunctionDef') return member.name;
  const target =
    member.type === 'Assign' ? member.targets[0] : member.type === 'AnnAssign' ? member.target : undefined;
  return target?.type === 'Name' ? target.id : undefined;
}

export function isProperty(member: Statement, a: Pick<Analysis, 'path'>): boolean {
  const makes = (node: Expression) => PROPERTY_MAKERS.has(a.path(node) ?? '');
  if (member.type === 'Assign') return member.value.type === 'Call' && makes(member.value.func);
  const changes = (node: Expression) =>
    node.type === 'Attribute' && (node.attr === 'setter' || node.attr === 'deleter');
  return member.type === 'FunctionDef' && member.decorators.some((node) => makes(node) || changes(node));
}

function memberFacts(member: Statement, owner: ClassDef, isFrozen: boolean, a: Analysis): Fact[] {
  const names =
    member.type === 'Assign'
      ? member.targets.map((each) => each.type === 'Name' && each.id)
      : [memberName(member)];
  return names.flatMap((name): Fact[] => {
    if (!name) return [];
    if (isProperty(member, a)) return [`property ${name}`, `store ${name}`];
    if (namesNotToBind(member, a).includes(name))
      return [`property ${name}`, `store ${name}`, `assigned ${name}`];
    if (isSpecialName(name)) return [`method ${name}`];
    if (member.type === 'FunctionDef')
      return member.decorators[0] ? [`method ${name}`, `assigned ${name}`] : [`method ${name}`];
    // A class variable must reach subclasses when it changes, and a frozen field must not change.
    const isShared =
      member.type === 'Assign' || (member.type === 'AnnAssign' && member.value && !owner.decorators[0]);
    const facts: Fact[] = isShared || isFrozen ? [`assigned ${name}`, `store ${name}`] : [`assigned ${name}`];
    const mayBeAlias =
      !a.file && member.type === 'Assign' && ['Attribute', 'Lambda', 'Name'].includes(member.value.type);
    return mayBeAlias ? [...facts, `method ${name}`] : facts;
  });
}

export const isGeneric = ({ typeParams, bases }: ClassDef): boolean =>
  typeParams.length > 0 || bases.some((base) => base.type === 'Subscript');

function classFacts(node: ClassDef, a: Analysis): Fact[] {
  // `**options` has no name, and may hold any option.
  const options = node.decorators.flatMap((each) => (each.type === 'Call' ? each.keywords : []));
  const hasOption = (name: string) => options.some(({ arg = name }) => arg === name);
  const mayBeFrozen =
    hasOption('frozen') || node.decorators.some((each) => each.type === 'Name' && !a.path(each));
  const facts = node.body.flatMap((member) => memberFacts(member, node, mayBeFrozen, a));
  for (const name of a.file ? [] : node.body.map(memberName))
    if (name && CONSUMING_METHODS.has(name)) facts.push(`redefined ${name}`);
  if (isGeneric(node)) facts.push('generics');
  if (hasOption('order')) facts.push('method __lt__');
  if (hasOption('frozen')) facts.push('frozen');
  const bases = node.bases
    .map((base) => a.path(base.type === 'Subscript' ? base.value : base))
    .filter((path) => !path?.startsWith('typing.'));
  if (bases.length > 0 || node.keywords.some(({ arg }) => arg === 'metaclass')) facts.push('inheritance');
  // A base that is a class of this source has had its own bases looked at. Any other name may hold an exception.
  const isOwn = (base: Expression) =>
    base.type === 'Name' && a.scopes.bindingsOf(base.id, base).some(({ type }) => type === 'ClassDef');
  const mayRaise = (base: Expression) => {
    const path = a.path(base.type === 'Subscript' ? base.value : base);
    if (path === undefined) return !isOwn(base);
    return (
      NATIVE_EXCEPTIONS.has(a.builtin(base)) ||
      ['Error', 'Exception', 'Warning', 'Exit', 'Iteration'].some((end) => path.endsWith(end))
    );
  };
  if (node.bases.some(mayRaise)) facts.push('exceptions');
  return facts;
}
