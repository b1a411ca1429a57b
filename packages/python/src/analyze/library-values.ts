import type { Expression, Statement } from '../syntax/ast.ts';
import type { Analysis } from './analysis.ts';
import { NATIVE_METHODS } from './native-names.ts';

const CALLABLE_MAKERS = /^(operator\.(attrgetter|itemgetter|methodcaller)|functools\.(cmp_to_key|partial))$/;

function isLibraryValue(node: Expression, a: Analysis): boolean {
  if (node.type === 'Call') return CALLABLE_MAKERS.test(a.path(node.func) ?? '');
  return !!a.origin(node) || (node.type === 'Attribute' && NATIVE_METHODS.has(node.attr));
}

/** The names that a statement of a class body gives something of the library's. Monty would bind it, and CPython not. */
export function namesNotToBind(member: Statement, a: Analysis): string[] {
  if (a.file || member.type !== 'Assign' || !isLibraryValue(member.value, a)) return [];
  return member.targets.flatMap((each) => (each.type === 'Name' && !each.id.startsWith('__') ? each.id : []));
}
