import { remembered } from '../remembered.ts';
import type { FunctionDef, Name, Node } from '../syntax/ast.ts';
import { children } from '../syntax/walk.ts';
import { boundName, type Scopes } from './scopes.ts';

/** The variables that surely have a value at some place. Undefined where that place cannot be reached. */
type Known = Set<string> | undefined;

function meet(paths: Known[]): Known {
  const [first, ...rest] = paths.filter((path) => path !== undefined);
  return first && new Set([...first].filter((name) => rest.every((path) => path.has(name))));
}

/** The places where a function reads a variable of its own that may have no value. */
export const unsureReads = remembered((definition: FunctionDef, scopes: Scopes): ReadonlySet<Name> => {
  const scope = scopes.scopeOf(definition.body[0] ?? definition);
  const unsure = new Set<Name>();
  const unbinds = (binding: Node): boolean =>
    binding.type === 'Name' && (binding.ctx === 'del' || scopes.parentOf(binding)?.type === 'ExceptHandler');
  const removable = new Set([...scope.bindings].filter(([, all]) => all.some(unbinds)).map(([id]) => id));

  const inOrder = (nodes: (Node | undefined)[], known: Known): Known =>
    nodes.reduce((before, node) => (node && before ? after(node, before) : before), known);
  /** For code that may not run, or may stop midway. */
  const branch = (nodes: (Node | undefined)[], known: Known): Known =>
    inOrder(nodes, known && new Set(known));

  function after(node: Node, known: Set<string>): Known {
    switch (node.type) {
      case 'Name': {
        if (scopes.scopeOf(node) !== scope || !scope.bindings.has(node.id)) return known;
        const isRead = node.ctx !== 'store' || scopes.parentOf(node)?.type === 'AugAssign';
        if (isRead && (!known.has(node.id) || removable.has(node.id))) unsure.add(node);
        return isRead ? known : known.add(node.id);
      }
      case 'Alias':
        return known.add(boundName(node));
      case 'FunctionDef':
      case 'ClassDef': {
        const head = children(node).filter(({ start }) => start < (node.body[0]?.start ?? node.end));
        return inOrder(head, known)?.add(node.name);
      }
      case 'Assign':
        return inOrder([node.value, ...node.targets], known);
      case 'AnnAssign':
      case 'NamedExpr':
        return node.value ? inOrder([node.value, node.target], known) : known;
      case 'Return':
      case 'Raise':
      case 'Break':
      case 'Continue':
        inOrder(children(node), known);
        return undefined;
      case 'If':
      case 'IfExp':
        after(node.test, known);
        return meet([node.body, node.orelse].map((path) => branch([path].flat(), known)));
      case 'For':
      case 'While':
        after(node.type === 'For' ? node.iter : node.test, known);
        branch([node.type === 'For' ? node.target : undefined, ...node.body], known);
        branch(node.orelse, known);
        return known;
      case 'Try': {
        const paths = [[...node.body, ...node.orelse], ...node.handlers.map(children)];
        const ends = paths.map((path) => branch(path, known));
        return branch(node.finalbody, known) && meet(ends);
      }
      case 'With':
        // A context manager may swallow an error from its body.
        branch(node.body, inOrder(node.items, known));
        return known;
      case 'Match':
      case 'BoolOp':
      case 'Compare':
      case 'Assert': {
        const [first, ...rest] = children(node);
        inOrder([first], known);
        for (const path of node.type === 'Match' ? rest.map((each) => [each]) : [rest]) branch(path, known);
        return known;
      }
      default:
        return inOrder(children(node), known);
    }
  }

  inOrder(definition.body, new Set(definition.params.map(({ name }) => name)));
  return unsure;
});
