import type { Attribute, Name, Node } from '../../syntax/ast.ts';
import type { Table } from '../../table.ts';
import { standIn } from '../../transform/members.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { refsOf, refusalsOf } from '../refs-of.ts';
import aio from './aio.py?raw';
import asyncErrors from './async_errors.py?raw';
import locks from './locks.py?raw';
import scheduler from './scheduler.py?raw';
import task from './task.py?raw';
import taskScopes from './task_scopes.py?raw';

const MAKES_TASKS =
  /^asyncio\.(Task|TaskGroup|as_completed|create_task|current_task|ensure_future|get_\w+_loop|shield|timeout|wait|wait_for)$/;

const DECIMAL_CONTEXT = /^decimal\.(get|local|set)context$/;
const SEES_STOP = /^(BaseException|Exception|RuntimeError|StopIteration)$/;

/** The fact `tasks`: something may be cancelled or run unawaited, so `gather`, `run` and `await` need our help. */
function noteTasks(node: Name | Attribute, c: Rewriter): undefined {
  const path = c.file ? undefined : c.origin(node)?.path;
  if (path === undefined || c.hasNow('tasks')) return;
  const call = c.callOf(node);
  const user = call && c.parent(call);
  // Monty's gather does not start until it is awaited.
  const isAwaited = user?.type === 'Await' || (user?.type === 'Call' && c.path(user.func) === 'asyncio.run');
  // Each task has its own decimal context, which only our tasks can keep apart.
  const setsContext =
    DECIMAL_CONTEXT.test(path) && (path !== 'decimal.getcontext' || c.analysis.mayRunLater(node));
  if (MAKES_TASKS.test(path) || setsContext || (path === 'asyncio.gather' && !isAwaited)) c.learn('tasks');
}

/**
 * A coroutine turns a `StopIteration` into a `RuntimeError`. A handler for that in each `async def` would cost every
 * traceback its inner lines, so this is done only where the script's own handler waits for one.
 */
const mayCatchStop = (node: Node, c: Rewriter): boolean =>
  !c.file && c.analysis.handledErrors(node).some((name) => SEES_STOP.test(name)) && c.has('stops');

export const asyncTable: Table = {
  files: {
    aio: { raw: aio },
    async_errors: asyncErrors,
    locks,
    scheduler: { raw: scheduler },
    task: { raw: task },
    task_scopes: { raw: taskScopes },
  },
  modules: {
    asyncio: { file: 'aio', native: 'gather run' },
  },
  members: {
    ...refsOf('CancelledError InvalidStateError QueueEmpty QueueFull', 'async_errors.', 'asyncio.'),
    ...refsOf('BoundedSemaphore Event LifoQueue Lock PriorityQueue Queue Semaphore', 'locks.', 'asyncio.'),
    'asyncio.gather': { use: 'aio._gather', judgesSpread: true, when: (c) => c.has('tasks') },
    'asyncio.iscoroutine': 'task.is_coroutine',
    'asyncio.run': {
      use: 'aio._run',
      when: (c, call) => call?.keywords.length !== 0 || c.has('tasks') || mayCatchStop(call, c),
    },
    'asyncio.Task': 'task.Task',
    'asyncio.TaskGroup': 'task_scopes.TaskGroup',
    'asyncio.timeout': 'task_scopes.Timeout',
    'asyncio.TimeoutError': 'builtin.TimeoutError',
  },
  refusals: {
    ...refusalsOf('asyncio', 'Barrier Condition Future', 'Use `asyncio.Event` or `asyncio.Queue`.'),
    ...refusalsOf('asyncio', 'all_tasks', 'Keep the tasks in a list.'),
    ...refusalsOf('asyncio', 'new_event_loop set_event_loop Runner', 'Use `await` at the top level.'),
    ...refusalsOf('asyncio', 'timeout_at', 'Use `asyncio.timeout(seconds)`.'),
  },
  rules: [
    {
      Name: noteTasks,
      Attribute: noteTasks,
      Call(node, c) {
        if (c.path(node.func) !== 'asyncio.gather') return undefined;
        noteTasks(node.func as Name, c);
        if (c.has('tasks') && c.versions.mode !== 'general') return undefined;
        // The bridge's gather sends plain tool calls to the host together.
        const isPlain = !c.file && c.parent(node)?.type === 'Await';
        const simple =
          node.keywords.length > 0
            ? c.use('aio._gather_natively')
            : isPlain
              ? '_mcm_gather'
              : c.use('native.asyncio.gather');
        // Our gather makes tasks, which only a REPL that has them knows how to await.
        const gather =
          c.versions.mode === 'general'
            ? `(${c.use('aio._gather')} if ${c.use('holds.tasks')} else ${simple})`
            : simple;
        return `${standIn(node.func, gather, c)}(${c.args(node).join(', ')})`;
      },
      Await(node, c) {
        const [takesTasks, convertsStop] = [c.has('tasks') && !c.file, mayCatchStop(node, c)];
        if (!takesTasks && !convertsStop) return undefined;
        const value = takesTasks ? c.call('task.awaitable', node.value) : c.code(node.value);
        return `(await ${convertsStop ? c.call('task.without_stop', value) : value})`;
      },
    },
  ],
};
