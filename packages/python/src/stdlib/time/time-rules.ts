import type { Call, Node } from '../../syntax/ast.ts';
import { contains } from '../../syntax/walk.ts';
import type { Rules } from '../../table.ts';
import { callInstead } from '../../transform/members.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { mayEscape } from '../../transform/rules/value-use.ts';
import { OFF } from '../off.ts';

export const CLOCK_READERS = [
  ...['date.today', 'datetime.now', 'datetime.today', 'datetime.utcnow'].map((name) => `datetime.${name}`),
  ...['time', 'monotonic', 'perf_counter'].flatMap((name) => [`time.${name}`, `time.${name}_ns`]),
];

export const clockIsOff = (c: Rewriter): string | undefined => (c.access.clock ? undefined : OFF.clock);

/** The functions of `time` that read the clock when their last argument is left out. */
const defaultsToNow = (path: string, { args }: Call): boolean =>
  /^time\.(asctime|ctime|gmtime|localtime)$/.test(path)
    ? args.length === 0
    : path === 'time.strftime' && args.length === 1 && args[0]?.type !== 'Starred';

const namesTzinfo = (node: Node | undefined, c: Rewriter): boolean =>
  node !== undefined && contains(node, (each) => c.path(each) === 'datetime.tzinfo');

/** Monty would call these classes, or their class methods, without our help if a variable held them. */
function noteClassValue(node: Node, c: Rewriter): undefined {
  const isOurs = !c.file && /^(datetime\.(date|time)|zoneinfo\.ZoneInfo)$/.test(c.path(node) ?? '');
  if (isOurs && !c.callOf(node) && mayEscape(node, c)) c.learn('class values');
}

export const timeRules: Rules = {
  Name: noteClassValue,
  Attribute: noteClassValue,

  Call(node, c) {
    if (c.file) return undefined;
    const path = c.path(node.func) ?? '';
    if (!c.access.clock && defaultsToNow(path, node))
      return c.unavailable(node, 'PermissionError', OFF.clock);
    if (path === 'zoneinfo.ZoneInfo') return callInstead(node, 'zoneinfo._shared_zone', c.args(node), c);
    if (!c.has('import datetime')) return undefined;
    if (path === 'builtins.isinstance' && (c.has('import zoneinfo') || namesTzinfo(node.args[1], c)))
      return callInstead(node, 'classes.is_instance', c.args(node), c);
    if (path === 'builtins.type' && c.has('import zoneinfo') && c.parent(node)?.type === 'Compare')
      return callInstead(node, 'exceptions.type_of', c.args(node), c);
    return undefined;
  },

  ClassDef(node, c) {
    if (node.bases.some((base) => c.path(base) === 'datetime.tzinfo'))
      c.refuse(
        node,
        'A class cannot inherit from `tzinfo` here. Use `timezone(offset, name)` or `ZoneInfo(key)`.',
      );
    return undefined;
  },
};
