// The host's half of bridge.py. Stored REPLs hold old copies of that file, so these names and codes must keep their
// meanings.
import type { PythonValue } from '../python-value.ts';
import type { OsRequest, Progress } from '../sandbox.ts';
import source from './bridge.py?raw';
import { futureId } from './quirks.ts';

export const BRIDGE: string = source;

/** What a script asks of the host. A script can send anything, so no argument is to be trusted. */
export type BridgeRequest = { id: number } & (
  | { type: 'tool'; call: ToolCall; bytes: number }
  /** The tool calls of one `gather`, in one round trip. Its future gives the first replies. */
  | { type: 'group'; calls: ToolCall[] | undefined; bytes: number }
  /** Makes a future for a group's next replies. */
  | { type: 'collect'; groupId: number }
  | { type: 'timer'; seconds: number }
  | { type: 'hostFunction'; name: PythonValue | undefined; args: PythonValue }
  | { type: 'os'; request: OsRequest }
  /** Seconds on the script's own clock, which tell nothing of the date. */
  | { type: 'elapsed' }
  /** Makes a future that only `wake` ends. */
  | { type: 'park' }
  /** Ends a future with `None`, and cancels the timer or the tool call behind it. */
  | { type: 'wake'; futureId: number | undefined }
  /** Monty asks the host about a call of any name that is not defined. */
  | { type: 'undefined'; name: string }
);

export interface ToolCall {
  name: string | undefined;
  positional: PythonValue;
  keywords: PythonValue;
  /** Whether this is the call that follows `EXPAND_AND_RETRY`. */
  isExpanded: boolean;
}

function readToolCall(parts: PythonValue): ToolCall {
  const [name, positional = null, keywords = null, isExpanded] = asArray(parts);
  return {
    name: typeof name === 'string' ? name : undefined,
    positional,
    keywords,
    isExpanded: isExpanded === true,
  };
}

export function readRequest({ id, name, args, bytes = 0 }: Progress & { type: 'call' }): BridgeRequest {
  const [first, second = null] = args;
  switch (name) {
    case '_mcm_call':
      return { type: 'tool', id, call: readToolCall(args), bytes };
    case '_mcm_group':
      return { type: 'group', id, calls: Array.isArray(first) ? first.map(readToolCall) : undefined, bytes };
    case '_mcm_collect':
      return { type: 'collect', id, groupId: futureId(first) ?? id };
    case '_mcm_timer':
      return { type: 'timer', id, seconds: Number(first) };
    case '_mcm_request':
      return { type: 'hostFunction', id, name: first, args: second };
    case '_mcm_scan':
      return { type: 'os', id, request: { operation: 'scan', path: typeof first === 'string' ? first : '' } };
    case '_mcm_elapsed':
      return { type: 'elapsed', id };
    case '_mcm_park':
      return { type: 'park', id };
    case '_mcm_wake':
      return { type: 'wake', id, futureId: futureId(first) };
    default:
      return { type: 'undefined', id, name };
  }
}

/** What a snippet's event loop says of its tasks at the end. */
export interface TaskReport {
  unstarted: number;
  unfinished: number;
  unseenFailures: string[];
  hasCancelled: boolean;
}

function readTasks([unstarted, unfinished, failures = null, hasCancelled]: PythonValue[]): TaskReport {
  return {
    unstarted: Number(unstarted) || 0,
    unfinished: Number(unfinished) || 0,
    unseenFailures: asArray(failures).filter((text) => typeof text === 'string'),
    hasCancelled: hasCancelled === true,
  };
}

/** Asks the bridge to call again, with its ranges, views and iterators made into lists. */
export const EXPAND_AND_RETRY: PythonValue = null;

const reply = (status: number, text: string): PythonValue => ({ kind: 'tuple', items: [status, text] });

export const valueReply = ({ json, hasFixes }: { json: string; hasFixes: boolean }): PythonValue =>
  reply(hasFixes ? 1 : 0, json);
export const runtimeErrorReply = (message: string): PythonValue => reply(2, message);
export const typeErrorReply = (message: string): PythonValue => reply(3, message);

/** Setup code that drops the calls and the event loop that the last snippet left behind. */
export const FORGET_UNAWAITED = '_mcm_forget()';

const IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;
/** Monty's cap on the arguments of one call is 255. */
const MAX_REPORTED_VARIABLES = 200;

/** What a snippet has left. */
export interface Report {
  /** The functions that were called without `await`. */
  unawaited: string[];
  /** The type, and any length, of each variable that has a value. */
  variables: Record<string, string>;
  tasks?: TaskReport;
}

export function reportQuery(
  variables: string[],
  otherUnawaited = '[]',
): {
  code: string;
  read(value: PythonValue): Report;
} {
  const names = variables.filter((name) => IDENTIFIER.test(name)).slice(-MAX_REPORTED_VARIABLES);
  return {
    code: `[_mcm_report(${names.map((name) => `lambda: ${name}`).join(', ')}), ${otherUnawaited}]`,
    read(value) {
      const [report = [], others = []] = asArray(value).map(asArray);
      const [unawaited = [], kinds = [], tasks = []] = report.map(asArray);
      const entries = names.map((name, index) => [name, kinds[index]] as const);
      return {
        unawaited: [...unawaited, ...others].filter((name) => typeof name === 'string'),
        tasks: tasks.length > 0 ? readTasks(tasks) : undefined,
        variables: Object.fromEntries(
          entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
        ),
      };
    },
  };
}

const asArray = (value: PythonValue): PythonValue[] => (Array.isArray(value) ? value : []);
