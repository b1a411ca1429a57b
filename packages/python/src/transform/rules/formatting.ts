import type { Call, Expression, NodeOf } from '../../syntax/ast.ts';
import type { Replacement, Rules } from '../../table.ts';
import { words } from '../../words.ts';
import type { Rewriter } from '../rewriter.ts';

const CONVERSIONS = { r: 'builtin.repr', s: 'builtin.str', a: 'formatting.ascii' };

const PLAIN_TYPES = words('bool float int number str');

/** Monty pads the text of any other value, where CPython asks its `__format__` or raises. */
const isPlain = (node: Expression, c: Rewriter): boolean => PLAIN_TYPES.has(c.typeOf(node) ?? '');

const PATH_IN_FIELD = /\{[^:}]*[.[]/;
const SIMPLE_SPEC = /^[\w<>^=+\-#,.% ]+$/;
const SPEC_IN_FIELD = /\{[^!:}]*:/;

/** The template of a call, if it is a literal in which no field reads an attribute or an item, as `{row.total}` does. */
function simpleTemplate({ func }: Call): string | undefined {
  const text = func.type === 'Attribute' && func.value.type === 'Constant' ? func.value.value : undefined;
  return typeof text === 'string' && !PATH_IN_FIELD.test(text) ? text : undefined;
}

function needsOurFormat(c: Rewriter, call: Call | undefined): boolean {
  if (c.file) return false;
  const template = call && simpleTemplate(call);
  if (!call || template === undefined) return true;
  if ([...call.args, ...call.keywords.map(({ value }) => value)].every((each) => isPlain(each, c)))
    return false;
  return SPEC_IN_FIELD.test(template) || c.has('method __format__');
}

export const formatMethod: Replacement = {
  use: 'formatting.format_string',
  when: needsOurFormat,
  shortcut: (call) => (simpleTemplate(call) === undefined ? undefined : 'formatting.format_without_paths'),
};

/** A call that gives the text of a field, without its label. */
function fieldText({ value, label, conversion, formatSpec }: NodeOf<'FormattedValue'>, c: Rewriter): string {
  const convert = conversion ?? (label !== undefined && !formatSpec ? 'r' : undefined);
  const code = convert ? c.call(CONVERSIONS[convert], value) : c.code(value);
  if (!formatSpec && convert) return code;
  const spec = formatSpec?.values.map((part) =>
    part.type === 'Constant' ? JSON.stringify(part.value) : fieldText(part, c),
  );
  return c.call('formatting.format', code, spec?.join(' + ') || '""');
}

function needsOurField(
  { value, label, conversion, formatSpec }: NodeOf<'FormattedValue'>,
  c: Rewriter,
): boolean {
  // Monty would print our code as the label of `{value=}`.
  if (label !== undefined) return true;
  if (conversion || isPlain(value, c)) return false;
  if (c.file) return !!formatSpec && !c.typeOf(value) && c.has('method __format__');
  return !!formatSpec || (!c.typeOf(value) && c.has('method __format__'));
}

export const formattingRules: Rules = {
  FormattedValue(node, c) {
    // Inside another field's format spec, Monty takes no deeper nesting.
    if (c.parent(c.parent(node) ?? node)?.type === 'FormattedValue' || !needsOurField(node, c))
      return undefined;
    const [spec, other] = node.formatSpec?.values ?? [];
    // A spec that Monty can read as it compiles is quicker.
    const isFixed = spec?.type === 'Constant' && !other && SIMPLE_SPEC.test(String(spec.value));
    if (isFixed && node.label === undefined && !c.has('method __format__', 'import datetime'))
      return `{${c.call('formatting.formattable', node.value)}:${spec.value}}`;
    return `${node.label === undefined ? '' : `{${JSON.stringify(node.label)}}`}{${fieldText(node, c)}}`;
  },
};
