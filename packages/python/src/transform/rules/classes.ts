import { isGeneric, isProperty, memberName } from '../../analyze/facts.ts';
import { namesNotToBind } from '../../analyze/library-values.ts';
import { hashOf } from '../../refs.ts';
import { remembered } from '../../remembered.ts';
import type { ClassDef, Expression, Node, Statement } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import { clause, type Line } from '../output-lines.ts';
import { decoratorLines } from '../print-statement.ts';
import type { Rewriter } from '../rewriter.ts';
import { mayBeInspected } from './value-use.ts';

const UNSUPPORTED_METHODS =
  /^__(getattr|getattribute|setattr|delattr|new|del|init_subclass|get|set|set_name|class_getitem|missing|await)__$/;
const SEALED_BASES =
  /^(builtins\.(bytes|dict|float|frozenset|int|list|set|str|tuple|type)|collections\.(Counter|OrderedDict|defaultdict|deque)|datetime\.\w+)$/;
const IGNORED_BASES = /^(builtins\.object|typing\.(Generic|Protocol))$/;

const basePath = (base: Expression, c: Rewriter): string =>
  c.path(base.type === 'Subscript' ? base.value : base) ?? '';
const isFiller = (node: Statement): boolean =>
  node.type === 'Pass' || (node.type === 'Expr' && node.value.type === 'Constant');

/** Whether this is `name: hint = field(...)` in a dataclass. Monty could not take the `Field` off the class again. */
export function isFieldSpec(member: Statement, c: Rewriter): boolean {
  const owner = c.parent(member);
  const calls = (node: Expression | undefined, path: string) =>
    node !== undefined && c.analysis.origin(node.type === 'Call' ? node.func : node)?.path === path;
  return (
    !c.file &&
    member.type === 'AnnAssign' &&
    calls(member.value, 'dataclasses.field') &&
    owner?.type === 'ClassDef' &&
    owner.decorators.some((each) => calls(each, 'dataclasses.dataclass'))
  );
}

function definedNames(member: Statement): string[] {
  if (member.type === 'Assign')
    return member.targets.flatMap((target) => (target.type === 'Name' ? target.id : []));
  const name = memberName(member);
  return name === undefined || (member.type === 'AnnAssign' && !member.value) ? [] : [name];
}

function check(node: ClassDef, c: Rewriter): void {
  for (const { arg, value } of node.keywords) {
    if (arg === 'total' || c.path(value) === 'abc.ABCMeta') continue;
    c.refuse(value, 'Metaclasses and class keywords are not supported. Use a plain class.');
  }
  const mixesIn = node.bases.length > 1 && node.bases.some((base) => basePath(base, c).startsWith('enum.'));
  for (const base of node.bases) {
    if (mixesIn || !SEALED_BASES.test(basePath(base, c))) continue;
    c.refuse(
      base,
      'A class cannot inherit from a built-in data type here. Hold the value in an attribute, or use it directly.',
    );
  }
  for (const member of node.body) {
    const name = memberName(member);
    if (name && UNSUPPORTED_METHODS.test(name))
      c.refuse(member, `\`${name}\` is not supported. Use an ordinary method.`);
    if (name === undefined && !isFiller(member)) {
      c.refuse(
        member,
        'A class body can hold only methods and `name = value` lines here. Move this statement out of the class.',
      );
    }
  }
}

function namedTuple(node: ClassDef, c: Rewriter): Line[] {
  const fields = node.body.flatMap((member) => {
    if (member.type === 'AnnAssign') return [{ name: memberName(member), value: member.value }];
    return isFiller(member)
      ? []
      : c.refuse(
          member,
          'A NamedTuple can hold only fields here. Use a `@dataclass` for a record with methods.',
        );
  });
  const defaults = fields.flatMap(({ value }) => (value ? [c.code(value)] : []));
  const names = fields.map(({ name }) => name).join(' ');
  return [
    `${node.name} = ${c.call('native.collections.namedtuple', `"${node.name}"`, `"${names}"`, `defaults=[${defaults.join(', ')}]`)}`,
  ];
}

/** Notes which value of a name must not be bound. `attributes.property_of` looks for it. */
function unboundMarks(node: Statement, c: Rewriter): string[] {
  const owner = node.type === 'Assign' && node.value.type === 'Attribute' ? node.value.value : undefined;
  // `Base.format` is a script's own function, for all its name.
  const isOwn = () => owner?.type === 'Name' && c.call('builtin.hasattr', owner.id, '"_mcm_key"');
  return namesNotToBind(node, c.analysis).map((name) => {
    const test = !(owner && c.origin(owner)) && isOwn();
    return `_mcm_unbound_${name} = ${test ? `None if ${test} else ` : ''}${name}`;
  });
}

/** Monty has no decorators on methods, so `@a def f` becomes `def f` and then `f = a(f)`. */
function member(node: Statement, c: Rewriter): Line[] {
  if (node.type === 'Assign' && node.targets.length > 1) {
    const [first, ...others] = node.targets.map((target) => c.code(target));
    return [`${first} = ${c.code(node.value)}`, ...others.map((other) => `${other} = ${first}`)];
  }
  if (node.type !== 'FunctionDef' || node.decorators.length === 0) return c.statement(node);
  const decorators = node.decorators.map((each) => ({ name: c.temp(), code: c.code(each) }));
  const decorated = decorators.reduceRight((inner, { name }) => `${name}(${inner})`, node.name);
  return [
    ...decorators.map(({ name, code }) => `${c.mark(node)}${name} = ${code}`),
    ...c.statement(node).filter((line) => typeof line !== 'string'),
    `${node.name} = ${decorated}`,
  ];
}

function baseCode(base: Expression, c: Rewriter): Expression | string {
  const path = basePath(base, c);
  if (path === 'typing.TypedDict') return c.use('builtin.dict');
  if (c.file || path) return base;
  const updated = (cls: Expression | string) => c.call('classes.with_stores', cls, c.use('assigned.shown'));
  return base.type === 'Starred'
    ? `*[${updated('_mcm_base')} for _mcm_base in ${c.code(base.value)}]`
    : updated(base);
}

const sourceHash = remembered((c: Rewriter) => hashOf(c.source));

/** A key that identifies the classes which one `class` statement makes. */
const keyOf = (node: ClassDef, c: Rewriter): string => `"${sourceHash(c)}:${node.start}"`;

function superAccess(call: Expression, name: string, c: Rewriter): string | undefined {
  if (call.type !== 'Call' || call.func.type !== 'Name' || call.func.id !== 'super') return undefined;
  if (call.args.length === 2) return c.call('classes.inherited', ...c.args(call), `"${name}"`);
  for (let node: Node | undefined = call; node; node = c.parent(node)) {
    const owner = c.parent(node);
    if (node.type === 'FunctionDef' && owner?.type === 'ClassDef' && node.params[0]) {
      const receiver = node.params[0].name;
      // A later definition can take over a global's name, while instances of this class live on.
      const isGlobal = !c.file && c.scopes.ownerOf(owner.name, owner).kind === 'module';
      const cls = isGlobal ? c.call('classes.with_key', keyOf(owner, c), receiver) : owner.name;
      return c.call('classes.inherited', cls, receiver, `"${name}"`);
    }
  }
  return undefined;
}

export const classRules: Rules = {
  ClassDef(node, c) {
    check(node, c);
    if (node.bases.some((base) => basePath(base, c) === 'typing.NamedTuple')) return namedTuple(node, c);
    const bases = [
      ...node.bases,
      ...node.keywords.flatMap(({ arg, value }) => (arg === 'metaclass' ? [value] : [])),
    ]
      .filter((base) => !IGNORED_BASES.test(basePath(base, c)))
      .map((base) => baseCode(base, c));
    const names = new Set(node.body.filter((each) => !isFieldSpec(each, c)).flatMap(definedNames));
    for (const name of node.body.flatMap((each) => namesNotToBind(each, c.analysis)))
      names.add(`_mcm_unbound_${name}`);
    const decorated = node.body.some(
      (each) => (each.type === 'FunctionDef' && each.decorators[0]) || isProperty(each, c),
    );
    const lines = decoratorLines(node.decorators, c);
    if (bases.length > 0 || decorated) lines.push(`@${c.call('classes.define', ...bases)}`);
    // Monty cannot list a class's attributes, and a later snippet may inherit them.
    const listed = `_mcm_names = (${[...names].map((name) => `"${name}",`).join(' ')})`;
    const own = c.file ? [listed] : [listed, `_mcm_key = ${keyOf(node, c)}`];
    if (isGeneric(node)) own.push('_mcm_generic = True');
    const members = node.body.flatMap((each) => [...member(each, c), ...unboundMarks(each, c)]);
    return [...lines, clause('class', node.name, [...members, ...own])];
  },

  Attribute(node, c) {
    const found = node.ctx === 'load' ? superAccess(node.value, node.attr, c) : undefined;
    const isValue = found && !c.file && !c.callOf(node) && mayBeInspected(node, c);
    return isValue ? c.call('attributes.method_known_as', found, `"${node.attr}"`) : found;
  },
};
