import type { Node, Span } from '../syntax/ast.ts';
import { blankLiterals } from '../syntax/blank-literals.ts';
import { parse } from '../syntax/parse.ts';
import { walk } from '../syntax/walk.ts';

/** The rewrite reads these hints: see `infer-type.ts`. */
const isTrusted = (hint: Node): boolean => hint.type === 'Name' && (hint.id === 'int' || hint.id === 'str');

/** What only a reader needs: docstrings and type hints. */
function spareSpans(node: Node, parent: Node | undefined, source: string): Span[] {
  const from = (text: string, { start }: Span, end: number) => [
    { start: source.lastIndexOf(text, start), end },
  ];
  if (node.type === 'FunctionDef' && node.returns) return from('->', node.returns, node.returns.end);
  if (node.type === 'Parameter' && node.annotation)
    return isTrusted(node.annotation) ? [] : from(':', node.annotation, node.annotation.end);
  const siblings = parent && 'body' in parent && Array.isArray(parent.body) ? parent.body : [];
  return node.type === 'Expr' && node.value.type === 'Constant' && siblings[0] === node && siblings[1]
    ? [node]
    : [];
}

/** A prelude file for the bundle, with the same meaning in fewer bytes. For the build only. */
export function minify(text: string): string {
  const source = text.replaceAll('\r\n', '\n');
  const tree = parse(source);
  if (!tree) throw new Error('A prelude file does not parse.');
  const kinds = blankLiterals(source).split('');
  walk(tree, (node, parent) => {
    // Blanking cannot see the end of an f-string that reuses its own quotes.
    if (node.type === 'JoinedStr' && kinds[node.start] !== ' ') kinds.fill('"', node.start, node.end);
    for (const { start, end } of spareSpans(node, parent, source)) kinds.fill(' ', start, end);
  });
  let [output, depth] = ['', 0];
  for (const { 0: token, index } of kinds.join('').matchAll(/\s+|\S+/g)) {
    if (/\S/.test(token)) {
      depth += (token.match(/[([{]/g)?.length ?? 0) - (token.match(/[)\]}]/g)?.length ?? 0);
      output += source.slice(index, index + token.length);
    } else if (depth === 0 && token.includes('\n')) {
      output += `\n${'\t'.repeat((token.length - token.lastIndexOf('\n') - 1) / 4)}`;
    } else if (/[\w"']/.test(output.at(-1) ?? '') && /[\w"']/.test(source.charAt(index + token.length)))
      output += ' ';
  }
  return output.trim();
}
