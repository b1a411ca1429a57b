import type { JSONValue } from 'ai';
import { isAwaitable } from '../sandbox/monty/index.ts';
import type { PythonValue } from '../sandbox/python-value.ts';
import { head } from '../util/cut-text.ts';
import { errorMessage } from '../util/error-message.ts';
import { ValueError } from '../util/value-error.ts';
import type { Limits } from './limits.ts';
import type { RunCodeEnding } from './output.ts';
import { fromPython } from './values/from-python.ts';
import { extractMedia } from './values/media-value.ts';

const PREVIEW_CHARS = 2000;

function showOpaque(repr: string): string {
  if (isAwaitable(repr)) throw new ValueError('it holds a call without `await`, which therefore did not run');
  return repr;
}

/** A snippet's last value as the app gets it. */
export function readResult(value: PythonValue, limits: Limits): RunCodeEnding {
  let converted: unknown;
  try {
    converted = fromPython(value, { keepBytes: false, opaque: showOpaque });
  } catch (error) {
    const message = `The snippet's last value cannot be returned: ${errorMessage(error)}.`;
    return { status: 'error', error: { kind: 'runtime', message } };
  }
  const { result, files } = extractMedia(converted);
  const fileBytes = files.reduce((total, { data }) => total + (data.length * 3) / 4, 0);
  if (fileBytes > limits.maxToolResultBytes) {
    const message = `The returned files are too large together (maxToolResultBytes is ${limits.maxToolResultBytes}). Return fewer.`;
    return { status: 'error', error: { kind: 'runtime', message } };
  }
  const ending: RunCodeEnding = { status: 'done', ...(files.length > 0 && { files }) };
  if (result === null || result === undefined) return ending;
  const text = typeof result === 'string' ? result : JSON.stringify(result);
  if (text.length <= limits.maxResultChars) return { ...ending, result: result as JSONValue };
  const preview = head(text, Math.min(PREVIEW_CHARS, limits.maxResultChars));
  return { ...ending, result: preview, truncated: { chars: text.length } };
}
