import { remembered } from '../../remembered.ts';
import type { Expression, Node } from '../../syntax/ast.ts';
import { contains } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import { hasMember, valueRef } from '../../transform/members.ts';
import { printStatement } from '../../transform/print-statement.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { isFieldSpec } from '../../transform/rules/classes.ts';
import { subscriptRules } from '../../transform/rules/subscripts.ts';

const TAKES_ARGUMENTS = /^(typing\.\w+|builtins\.(dict|frozenset|list|set|tuple|type))$/;

const textOf = ({ start, end }: Node, c: Rewriter): string => JSON.stringify(c.source.slice(start, end));

const keepsHintsAsText = (c: Rewriter): boolean =>
  c.tree.body.some(
    (node) =>
      node.type === 'ImportFrom' &&
      node.module === '__future__' &&
      node.names.some(({ name }) => name === 'annotations'),
  );

/** Code for the value of a hint, where `hints.py` cannot tell it from the text. It never raises. */
function valueOfHint(hint: Expression, c: Rewriter): string | undefined {
  if (keepsHintsAsText(c)) return textOf(hint, c);
  if (hint.type === 'Constant') return hint.kind === 'str' ? c.code(hint) : undefined;
  const path = c.analysis.origin(hint)?.path;
  if (path === undefined)
    return hint.type === 'Name' && !c.isTool(hint.id)
      ? c.call('runtime.value_if_bound', `lambda: ${c.code(hint)}`)
      : undefined;
  const hasValue = !/^(builtins|typing)\./.test(path) || path === 'typing.Any';
  return hasValue && hasMember(path, c) && !c.modules.isModule(path) ? c.use(valueRef(path, c)) : undefined;
}

/** A dataclass knows these hints by their text, which an import may have changed. */
function aliasedMarker(hint: Expression, c: Rewriter): string | undefined {
  const head = hint.type === 'Subscript' ? hint.value : hint;
  const marker = /^(?:typing|dataclasses)\.(ClassVar|InitVar|KW_ONLY)$/.exec(
    c.analysis.origin(head)?.path ?? '',
  )?.[1];
  return head.type === 'Name' && head.id !== marker ? marker : undefined;
}

function hintOrigin(node: Node, c: Rewriter) {
  const origin = c.file || node.type !== 'Subscript' ? undefined : c.origin(node.value);
  return origin?.sure && TAKES_ARGUMENTS.test(origin.path) ? origin : undefined;
}

function isCompared(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  return (parent && /^(List|Set|Tuple)$/.test(parent.type) ? c.parent(parent) : parent)?.type === 'Compare';
}

const comparesHints = remembered((c: Rewriter) =>
  c.scopes.nodes.some((each) => each.type === 'Subscript' && isCompared(each, c) && hintOrigin(each, c)),
);

/** Whether a hint goes into a variable, a container or a script's function, rather than being used on the spot. */
function mayBeKept(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  if (!parent) return false;
  if (/^(IfExp|Keyword|List|Set|Tuple)$/.test(parent.type)) return mayBeKept(parent, c);
  if (parent.type === 'Call') return parent.func !== node && !c.path(parent.func);
  return !/^(Attribute|BinOp|ClassDef|Subscript)$/.test(parent.type);
}

/** Whether a hint's text tells its value: it has no variable in it. */
const isSpelledOut = (node: Node, c: Rewriter): boolean =>
  !contains(
    node,
    (each) =>
      each.type === 'Name' &&
      !c.origin(each) &&
      !c.scopes.bindingsOf(each.id, each).every(({ type }) => type === 'ClassDef'),
  );

export const hintRules: Rules = {
  AnnAssign(node, c) {
    const { target, annotation, value } = node;
    if (c.file || target.type !== 'Name' || c.parent(node)?.type !== 'ClassDef') return undefined;
    const [hint, isSpec] = [valueOfHint(annotation, c), isFieldSpec(node, c)];
    const marker = aliasedMarker(annotation, c);
    if (hint === undefined && !isSpec && !marker) return undefined;
    return [
      ...(isSpec && value
        ? [
            `${target.id}: (${c.slice(annotation.start, annotation.end)})`,
            `_mcm_field_${target.id} = ${c.code(value)}`,
          ]
        : printStatement(node, c)),
      ...(hint === undefined ? [] : [`_mcm_hint_${target.id} = ${hint}`]),
      ...(marker ? [`_mcm_marker_${target.id} = "${marker}"`] : []),
    ];
  },

  /** A field's `type` may be an enum, which Monty cannot call. */
  Call({ func }, c) {
    if (!c.file && func.type === 'Attribute' && func.attr === 'type') c.learn('assigned type');
    return undefined;
  },

  /** Elsewhere `list[int]` is just `list`, but where it may be compared it must equal the same hint and no other. */
  Subscript(node, c) {
    const origin = hintOrigin(node, c);
    if (!origin) return undefined;
    const isKept = !isCompared(node, c);
    if (isKept && !mayBeKept(node, c)) return undefined;
    if (isKept && !(isSpelledOut(node, c) && comparesHints(c))) {
      c.learn('bare hints');
      return undefined;
    }
    const isCallable = isKept && origin.path.startsWith('builtins.');
    if (isCallable) c.learn('method __call__');
    const hint = isCallable
      ? c.call('hints.callable_hint', textOf(node, c), c.use(valueRef(origin.path, c)))
      : c.call(isKept ? 'hints.hint' : 'hints.compared_hint', textOf(node, c));
    const name = c.mayBeRebound(origin) && c.builtin(node.value);
    if (!name) return hint;
    return `(${hint} if ${name} is ${c.use(`builtin.${name}`)} else ${subscriptRules.Subscript?.(node, c)})`;
  },
};
