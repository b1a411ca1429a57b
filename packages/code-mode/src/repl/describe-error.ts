import { explainError, framesAsWritten } from 'monty-code-mode-python';
import type { Catalog, CatalogFunction } from '../catalog/catalog.ts';
import type { ScriptEvent } from '../sandbox/monty/index.ts';
import type { PythonError } from '../sandbox/sandbox.ts';
import { writeShape } from '../shapes/write-shape.ts';
import { placeInSkill } from '../skills/skill-source.ts';
import { abbreviate } from '../util/cut-text.ts';
import type { NestedCall, RunCodeError } from './output.ts';
import type { ReplState } from './snapshot.ts';

const MAX_FRAMES = 5;
const MAX_MESSAGE_CHARS = 2000;
const MAX_LINE_CHARS = 200;
const MAX_SHAPES_SHOWN = 4;
const MAX_SHAPE_CHARS = 600;
const WRONG_SHAPE_ERRORS = new Set(['KeyError', 'IndexError', 'TypeError', 'AttributeError']);

interface Place {
  text: string;
  line: string;
}

/** A Python exception, written for a model that gets one more try. Frames of ours are left out. */
export function describeError(
  { error, isParseError }: ScriptEvent & { type: 'failed' },
  repl: ReplState,
  catalog: Catalog,
  calls: NestedCall[],
): RunCodeError {
  const traced = framesAsWritten(error.frames).flatMap((frame) => placeOf(frame, repl));
  const places = traced.length > 0 ? traced : placesOfCall(error, repl, catalog, calls);
  const innermost = places.at(-1)?.line;
  const { type, message, hint } = explainError(error, innermost);
  const shown = [...new Set(places.map(({ text }) => text))].slice(-MAX_FRAMES);
  const lines = [
    message === '' ? type : `${type}: ${abbreviate(message, MAX_MESSAGE_CHARS)}`,
    ...shown,
    hint ?? '',
    advise(type, message, innermost ?? '', repl, catalog) ?? '',
  ];
  return { kind: isParseError ? 'syntax' : 'runtime', message: lines.filter(Boolean).join('\n') };
}

function placeOf(
  { input, line: number, functionName }: PythonError['frames'][number],
  repl: ReplState,
): Place[] {
  const source = repl.sources[input];
  if (source === undefined) return [];
  const lines = source.split('\n');
  const lineNumber = Math.min(number, lines.length);
  const line = (lines[lineNumber - 1] ?? '').trim();
  const earlier = input === repl.inputs - 1 ? '' : ' of an earlier snippet';
  const place = placeInSkill(source, lineNumber) ?? `line ${lineNumber}${earlier}`;
  const where = `${place}${functionName ? `, in ${functionName}` : ''}`;
  return [{ line, text: `  ${where}: ${abbreviate(line, MAX_LINE_CHARS)}` }];
}

/**
 * A call that fails directly under `gather` has no frame in the model's code, so we show the lines that name its
 * function.
 */
function placesOfCall(
  { message }: PythonError,
  repl: ReplState,
  catalog: Catalog,
  calls: NestedCall[],
): Place[] {
  const failed = calls.find((call) => call.error === abbreviate(message, MAX_MESSAGE_CHARS));
  const name = failed
    ? pythonNameOf(failed.toolName, catalog)
    : misusedFunction(message, catalog)?.pythonName;
  if (name === undefined) return [];
  const input = repl.inputs - 1;
  const mentions = new RegExp(`\\b${name}\\b`);
  return (repl.sources[input] ?? '')
    .split('\n')
    .flatMap((text, index) =>
      mentions.test(text) ? placeOf({ input, line: index + 1, functionName: undefined }, repl) : [],
    );
}

const misusedFunction = (message: string, catalog: Catalog): CatalogFunction | undefined =>
  catalog.functions.get(/^(\w+)\(\)/.exec(message)?.[1] ?? '');

function pythonNameOf(toolName: string, catalog: Catalog): string | undefined {
  return [...catalog.functions.values()].find((each) => each.toolName === toolName)?.pythonName;
}

function advise(
  type: string,
  message: string,
  line: string,
  repl: ReplState,
  catalog: Catalog,
): string | undefined {
  if (type === 'NameError') {
    const nearest = catalog.nearest(/'([^']+)'/.exec(message)?.[1] ?? '');
    return nearest.length > 0 ? `The nearest functions are: ${nearest.join(', ')}.` : undefined;
  }
  const misused = type === 'TypeError' ? misusedFunction(message, catalog) : undefined;
  if (misused) return `The signature is:\n${misused.signature()}`;
  if (message.includes('coroutine')) return 'A call is missing its `await`.';
  if (!WRONG_SHAPE_ERRORS.has(type)) return undefined;
  const known = repl.shapes.map(([toolName, shape]) => [
    pythonNameOf(toolName, catalog) ?? toolName,
    writeShape(shape, MAX_SHAPE_CHARS),
  ]);
  const onLine = known.filter(([name]) => line.includes(`${name}(`));
  const shapes = (onLine.length > 0 ? onLine : known).slice(-MAX_SHAPES_SHOWN);
  return shapes.map(([name, shape]) => `${name}() returned ${shape}`).join('\n');
}

export function unawaitedError(names: string[]): RunCodeError {
  const calls = [...new Set(names)].map((name) => `${abbreviate(name, 80)}(...)`).join(', ');
  return {
    kind: 'runtime',
    message: `${calls} was called without \`await\`, so it did not run. Write \`await\` before each call, or pass the calls to \`await asyncio.gather(...)\`.`,
  };
}
