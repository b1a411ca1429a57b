import { globalName } from '../refs.ts';
import type { Expression, FunctionDef, NodeOf, Parameter, Statement } from '../syntax/ast.ts';
import { type Clause, clause, type Line } from './output-lines.ts';
import { overlookedNames } from './overlooked-names.ts';
import type { Rewriter } from './rewriter.ts';
import { setters } from './rules/generator-variables.ts';

/** Monty rejects a `**kwargs` key that is named like a positional-only parameter, so these get another name outside. */
export const hiddenParameters = (params: Parameter[]): string[] =>
  params.at(-1)?.kind === 'varKeyword'
    ? params.flatMap(({ name, kind }) => (kind === 'positionalOnly' && !name.startsWith('_mcm_') ? name : []))
    : [];
export const outerName = (name: string): string => `_mcm_given_${name}`;

/** Without annotations, which Monty ignores. */
export function parameters(params: Parameter[], c: Rewriter): string {
  const hidden = hiddenParameters(params);
  const written = params.flatMap(({ name: own, kind, default: value }, index) => {
    const name = hidden.includes(own) ? outerName(own) : own;
    if (kind === 'varPositional') return `*${name}`;
    if (kind === 'varKeyword') return `**${name}`;
    const previous = params[index - 1]?.kind;
    return [
      ...(kind === 'keywordOnly' && previous !== kind && previous !== 'varPositional' ? ['*'] : []),
      value ? `${name}=${c.code(value)}` : name,
      ...(kind === 'positionalOnly' && params[index + 1]?.kind !== kind ? ['/'] : []),
    ];
  });
  return written.join(', ');
}

export const decoratorLines = (decorators: Expression[], c: Rewriter): string[] =>
  decorators.map((decorator) => `${c.mark(decorator)}@${c.code(decorator)}`);

/** A function without its decorators. */
export function printFunction(node: FunctionDef, c: Rewriter, body = () => c.block(node.body)): Clause {
  const head = `${node.name}(${parameters(node.params, c)})`;
  const renames = hiddenParameters(node.params).map((name) => `${name} = ${outerName(name)}`);
  const declared = overlookedNames(node, c);
  c.changed ||= renames.length > 0 || declared !== undefined;
  return clause(node.isAsync ? 'async def' : 'def', head, [
    ...renames,
    ...(declared ? [clause('if', 'False', [declared])] : []),
    ...setters(node, c),
    ...c.later(body),
  ]);
}

export const elseClause = (body: Statement[], c: Rewriter): Line[] =>
  body.length > 0 ? [clause('else', '', c.block(body))] : [];

function printIf(node: NodeOf<'If'>, c: Rewriter, test = c.code(node.test)): Line[] {
  const lines = [clause('if', test, c.block(node.body))];
  let rest = node.orelse;
  for (let next = rest[0]; rest.length === 1 && next?.type === 'If'; next = rest[0]) {
    lines.push(clause('elif', c.code(next.test), c.block(next.body), { mark: c.mark(next) }));
    rest = next.orelse;
  }
  return [...lines, ...elseClause(rest, c)];
}

export function printTry(
  node: NodeOf<'Try'>,
  c: Rewriter,
  handler = (each: NodeOf<'ExceptHandler'>) => printHandler(each, c),
): Line[] {
  const lines = [
    clause('try', '', c.block(node.body)),
    ...node.handlers.map(handler),
    ...elseClause(node.orelse, c),
  ];
  return node.finalbody.length > 0 ? [...lines, clause('finally', '', c.block(node.finalbody))] : lines;
}

export function printHandler(node: NodeOf<'ExceptHandler'>, c: Rewriter): Clause {
  const target = node.name && (c.rewrite(node.name) ?? node.name.id);
  return clause('except', node.exception ? c.code(node.exception) : '', c.block(node.body), {
    target,
    mark: c.mark(node),
  });
}

/** A statement as it was written, with whatever is inside it rewritten. */
export function printStatement(node: Statement, c: Rewriter): Line[] {
  switch (node.type) {
    case 'FunctionDef':
      return [...decoratorLines(node.decorators, c), printFunction(node, c)];
    case 'ClassDef':
      return [...decoratorLines(node.decorators, c), clause('class', node.name, c.block(node.body))];
    case 'If':
      return printIf(node, c);
    case 'While':
      return [clause('while', c.code(node.test), c.block(node.body)), ...elseClause(node.orelse, c)];
    case 'For':
      return [
        clause('for', c.code(node.iter), c.block(node.body), { target: c.code(node.target) }),
        ...elseClause(node.orelse, c),
      ];
    case 'With': {
      const items = node.items.map(
        (item) => c.code(item.contextExpr) + (item.optionalVars ? ` as ${c.code(item.optionalVars)}` : ''),
      );
      return [clause('with', items.join(', '), c.block(node.body))];
    }
    case 'Try':
      return printTry(node, c);
    case 'AnnAssign': {
      const value = node.value ? ` = ${c.code(node.value)}` : '';
      // Only a class keeps its annotations. Elsewhere a generator's variables could not have them.
      if (c.scopes.scopeOf(node).kind !== 'class') return [value ? c.code(node.target) + value : 'pass'];
      return [`${c.code(node.target)}: (${c.slice(node.annotation.start, node.annotation.end)})${value}`];
    }
    case 'Global': {
      const file = c.file;
      return [
        `global ${node.names.map((name) => (file ? globalName(`${file.name}.${name}`) : name)).join(', ')}`,
      ];
    }
    case 'Expr':
      if (c.file && node.value.type === 'Constant') return [];
  }
  return [c.splice(node) ?? c.slice(node.start, node.end)];
}
