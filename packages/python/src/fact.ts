/**
 * A kind of value that a REPL may hold. Code gets only the guards that the facts call for. A fact never stops
 * holding, and the names are stored in snapshots.
 */
export type Fact =
  /** The module is in use, so the methods and operators of its types apply. */
  | `import ${string}`
  /** A class defines the method. `method __len__` turns on the guards for `len` and truth, and so on. */
  | `method ${string}`
  /** Reading an attribute of this name may have to run code. */
  | `property ${string}`
  /** Assigning an attribute of this name may have to run code. */
  | `store ${string}`
  /** An attribute of this name may hold any value. */
  | `assigned ${string}`
  /** A script's class has a method that is named like one of `CONSUMING_METHODS`. */
  | `redefined ${string}`
  /** A builtin or an imported name has been given another value. It holds only for the snippet that does so. */
  | `rebound ${string}`
  /** The same as `method`, `property` and `assigned`, for a name that the source does not show. */
  | 'any special method'
  | 'any property'
  | 'any assigned'
  /** A variable may hold a native class whose constructor or members we replace. */
  | 'class values'
  /** A variable may hold a builtin type, whose methods take their receiver first. */
  | 'type values'
  | 'inheritance'
  /** A script's class has more than one base. */
  | 'several bases'
  | 'frozen'
  /** A script's class takes type arguments, as in `Stack[int]`. */
  | 'generics'
  /** A value such as `list` may stand for a hint such as `list[int]`. */
  | 'bare hints'
  /** What a dict's `items()` returns may be kept or compared, rather than only iterated. */
  | 'item views'
  /** A script may call a method whose name the source does not show. Then all of our versions must be loaded. */
  | 'methods by name'
  | 'counters'
  /** An enum's members may also be strings or numbers, which Monty's own functions do not see. */
  | 'mixed enums'
  /** A float may be NaN. */
  | 'nans'
  /** A range may be kept, rather than only iterated. */
  | 'range values'
  /** A dict may be an instance's `__dict__`, so that a change to either must reach the other. */
  | 'instance dicts'
  /** A dict may stand for an `OrderedDict`. */
  | 'ordered dicts'
  /** An exception may be one of ours, which a native one carries. */
  | 'exceptions'
  /** A script reads `__cause__`. */
  | 'cause'
  /** A script reads `__traceback__`. */
  | 'tracebacks'
  /** A script may read the key of a `KeyError`. */
  | 'key errors'
  /** A script may raise `StopIteration`, which must not end a generator that it passes through. */
  | 'stops'
  /** A script reads the `value` of a `StopIteration`. */
  | 'stop values'
  /** Two calls may be in flight together. */
  | 'concurrent'
  /** Something may be cancelled, or run without being awaited. */
  | 'tasks'
  /** An earlier release ran source that it could not parse, so any name may be defined. */
  | 'unread';

/** The fact of a unit such as `holds.method___len__`, whose value says at run time whether it holds by now. */
export const factOfFlag = (name: string): Fact => name.replace('_', ' ') as Fact;

export function holds(facts: ReadonlySet<Fact>, fact: Fact): boolean {
  return (
    facts.has(fact) ||
    (facts.has('any special method') && fact.startsWith('method __')) ||
    (facts.has('any property') && fact.startsWith('property ')) ||
    (facts.has('any assigned') && fact.startsWith('assigned '))
  );
}
