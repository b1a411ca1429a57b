import type { Call } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import type { Rewriter } from '../rewriter.ts';

const CONVERSIONS = { r: 'builtin.repr', s: 'builtin.str', a: 'formatting.ascii' };

/** A field that reads an attribute or an item, or whose spec may be a date's. */
const UNUSUAL_FIELD = /\{[^:}]*([.[]|:[^}]*(%[^}]|\{))/;

/** Monty's `str.format` knows neither `__format__` nor properties, as in `{row.total}`, and writes dates as Rust does. */
export function needsOurFormat(c: Rewriter, call: Call | undefined): boolean {
  const template = call?.func.type === 'Attribute' ? call.func.value : undefined;
  const mayBeUnusual = template?.type !== 'Constant' || UNUSUAL_FIELD.test(String(template.value));
  return !c.file && (mayBeUnusual || c.has('method __format__'));
}

export const formattingRules: Rules = {
  FormattedValue(node, c) {
    const { value, label, conversion, formatSpec } = node;
    const custom =
      c.has('method __format__') && !conversion && !c.typeOf(value) && (formatSpec || !(label || c.file));
    // Inside another field's format spec, Monty takes no deeper nesting.
    if (c.parent(c.parent(node) ?? node)?.type === 'FormattedValue' || (!custom && label === undefined))
      return undefined;
    // Monty would print our code as the label of `{value=}`.
    const prefix = label === undefined ? '' : `{${JSON.stringify(label)}}`;
    const convert = conversion ?? (label !== undefined && !formatSpec ? 'r' : undefined);
    const code = convert ? c.call(CONVERSIONS[convert], value) : c.code(value);
    if (!formatSpec && convert) return `${prefix}{${code}}`;
    const spec = formatSpec?.values.map((part) =>
      part.type === 'Constant' ? JSON.stringify(part.value) : c.call('builtin.str', part.value),
    );
    return `${prefix}{${c.call('formatting.format', code, spec?.join(' + ') || '""')}}`;
  },
};
