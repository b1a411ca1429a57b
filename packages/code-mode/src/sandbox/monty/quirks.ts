// What Monty says only in a repr, in the wording of an error or in the shape of a traceback.
import type { PythonValue } from '../python-value.ts';
import type { PythonError } from '../sandbox.ts';

/** The id of the request that made a future. Monty sends a future as its repr. */
export function futureId(future: PythonValue | undefined): number | undefined {
  const isOpaque = typeof future === 'object' && future !== null && 'repr' in future;
  const digits = isOpaque ? /^<coroutine external_future\((\d+)\)>$/.exec(future.repr)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export const isAwaitable = (repr: string): boolean => /^<(coroutine|gather)\b/.test(repr);

/** The parser's errors point at a place, but at no running function. */
export const isParseError = ({ type, frames }: PythonError): boolean =>
  (type === 'SyntaxError' || type === 'NotImplementedError') &&
  frames.length === 1 &&
  frames[0]?.functionName === undefined;

const TOO_DEEP =
  'A value cannot be used: it is nested too deeply: at most 32 dicts or 48 lists can leave the sandbox.';

/** An error whose text tells of Monty's insides, in words that tell a script's author what to change. */
export const inPlainWords = (error: PythonError): PythonError => ({
  ...error,
  message: error.message.replace(/^Max (output|argument) depth exceeded/, TOO_DEEP),
});
