import { CPYTHON_METHODS, typesWithUnbound } from '../analyze/cpython-methods.ts';
import type { Modules } from '../analyze/modules.ts';
import { DICT_CHANGERS, NATIVE_EXCEPTIONS, NATIVE_METHODS, NATIVE_TYPES } from '../analyze/native-names.ts';
import { type Fact, factOfFlag, holds } from '../fact.ts';
import type { Extension } from '../merge-tables.ts';
import { fileOf, globalName, hashOf, moduleOfType, nativeRef, type Ref, splitPath } from '../refs.ts';
import { OPERATOR_NAMES } from '../syntax/operator-names.ts';
import { isConstructor, type Operator, refOf } from '../table.ts';
import { words } from '../words.ts';
import type { Unit } from './unit.ts';

interface Writer {
  /** The unit's own global name. */
  self: string;
  use(ref: Ref): string;
  has(fact: Fact): boolean;
  learn(fact: Fact): void;
  facts: ReadonlySet<Fact>;
  modules: Modules;
}

/** Some native methods reject even an empty `**kwargs`. */
const nativeCall = (name: string): string =>
  `_mcm_self.${name}(*args, **kwargs) if kwargs else _mcm_self.${name}(*args)`;

/** Monty would reject a keyword that is named like the receiver. */
const methodHead = (w: Writer): string => `def ${w.self}(_mcm_self, /, *args, **kwargs):\n self = _mcm_self`;

function cases(extensions: Extension[] | undefined, args: string, w: Writer): string[] {
  return (extensions ?? []).flatMap(({ type, replacement }) => {
    const module = moduleOfType(type);
    if (module && !w.has(`import ${module}`)) return [];
    const result = `return ${w.use(refOf(replacement))}(${args})`;
    if (type === 'object') return [` ${result}`];
    return [
      ` if ${w.use('builtin.isinstance')}(self, ${w.use(module ? `native.${type}` : `builtin.${type}`)}): ${result}`,
    ];
  });
}

/** Cases for a native class that is held in a variable. `cls.now` must use our replacement, as `datetime.now` does. */
function classCases(name: string, suffix: string, w: Writer): string[] {
  return (w.has('class values') ? (w.modules.classMembers.get(name) ?? []) : []).flatMap((path) => {
    const [owner] = splitPath(path);
    const [module, member] = [fileOf(owner), w.modules.replacementOf(path)];
    if (!member || (module !== 'builtins' && !w.has(`import ${module}`))) return [];
    const cls = w.modules.replacementOf(owner);
    return [
      ` if self is ${w.use(cls && !isConstructor(cls) ? refOf(cls) : nativeRef(owner))}: return ${w.use(refOf(member))}${suffix}`,
    ];
  });
}

function operator(name: string, w: Writer): string[] {
  const symbol = [...OPERATOR_NAMES].find(([, each]) => each === name)?.[0] as Operator;
  const ordering = ['<', '<=', '>', '>='].includes(symbol);
  // Once a comparison of tuples has called `__eq__`, Monty misses the handlers in the comparison's own frame.
  const isolated =
    ordering && (w.has('method __eq__') || w.has('import dataclasses') || w.has('method __lt__'));
  const ask = (first: boolean, indent: string) =>
    w.modules.gaps.operators
      .filter(
        (each) => each.operators.includes(symbol) && w.has(`import ${each.module}`) && !each.first !== first,
      )
      .map(
        (each) =>
          `${indent}if (result := ${w.use(each.use)}("${symbol}", a, b)) is not NotImplemented: return result`,
      );
  return [
    `def ${w.self}(a, b):`,
    ...ask(true, ' '),
    isolated ? ` try: return (lambda: a ${symbol} b)()` : ` try: return a ${symbol} b`,
    ` except ${w.use('builtin.TypeError')}:`,
    ...ask(false, '  '),
    `  if (result := ${w.use(`operators.${name === 'mod' ? 'modulo' : ordering ? 'compare' : 'binary'}`)}("${name}", a, b)) is NotImplemented: raise`,
    '  return result',
  ];
}

/** Units written from the tables. Each key stands where a ref has its file: `builtin.len`, `op.add`, `call.astimezone`. */
const WRITERS: Record<string, (name: string, w: Writer) => string[]> = {
  /** A builtin under a name that no script rebinds. */
  builtin: (name, w) => [`${w.self} = ${name}`],
  /** A native module, or something in one. */
  native(path, w) {
    const [module, ...rest] = path.split('.');
    w.learn(`import ${module}`);
    return [
      `import ${module} as ${w.self}`,
      ...(rest.length > 0 ? [`${w.self} = ${w.self}.${rest.join('.')}`] : []),
    ];
  },
  /** What `import` binds for a module of ours. Its members are found by the rewrite. */
  module: (name, w) => [`${w.self} = ${w.use('runtime.module')}("${name}")`],
  /** The same object with all its members, for a script that passes the module around. */
  namespace(name, w) {
    w.learn(`import ${name}`);
    // Reading `os.environ` asks the host.
    const members = w.modules.exportedNames(name).filter((member) => `${name}.${member}` !== 'os.environ');
    const stores = members.map((member) => {
      const ref = w.modules.looseRef(`${name}.${member}`);
      if (fileOf(ref) === 'constructed') w.learn(`assigned ${member}`);
      return `${w.self}.${member} = ${w.use(ref)}`;
    });
    return [`${w.self} = ${w.use(`module.${name}`)}`, ...stores];
  },
  /** A native class that is used as a value. Once this has loaded, a call through any variable is ours. */
  constructed(path, w) {
    w.learn('class values');
    const replacement = w.modules.replacementOf(path);
    const isException = NATIVE_EXCEPTIONS.has(splitPath(path)[1]);
    if (isException) w.learn('exceptions');
    const make = isException
      ? `lambda *args: ${w.use('exceptions.create')}(${w.self}, *args)`
      : replacement && w.use(refOf(replacement));
    return [
      `${w.self} = ${w.use(nativeRef(path))}`,
      ...(make ? [`${w.use('runtime.constructors')}[${w.self}] = ${make}`] : []),
    ];
  },
  /** Assigns a global from inside a lambda. */
  assign: (name, w) => [
    `def ${w.self}(_mcm_value):`,
    ` global ${name}`,
    ` ${name} = _mcm_value`,
    ' return _mcm_value',
  ],
  /** Whether a fact holds by now. */
  holds: (name, w) => [`${w.self} = ${w.has(factOfFlag(name)) ? 'True' : 'False'}`],
  /** `shown` lists the attributes that the source assigns. `names` is the same, or `None` if there may be others. */
  assigned(name, w) {
    const names = [...w.facts].flatMap((fact) => /^(?:assigned|property) (.*)/s.exec(fact)?.[1] ?? []);
    return [`${w.self} = ${name === 'names' && w.has('any assigned') ? 'None' : JSON.stringify(names)}`];
  },
  /** Every method of a native type, or every attribute that we add to one, that a script may ask for by name. */
  by_name(table, w) {
    if (table === 'native_attributes') {
      const names = w.has('methods by name') ? [...w.modules.gaps.attributes.keys()] : [];
      const readers = names.flatMap((name) =>
        name.startsWith('__') && name !== '__name__'
          ? []
          : `"${name}": lambda self: ${w.use(`read.${name}`)}(self)`,
      );
      return [`${w.self} = {${readers.join(', ')}}`];
    }
    const replaced = new Set(w.has('methods by name') ? w.modules.gaps.methods.keys() : []);
    const entries = [...new Set([...NATIVE_METHODS, ...replaced])].map((name) => {
      const call = replaced.has(name)
        ? `${w.use(`call.${name}`)}(_mcm_self, *args, **kwargs)`
        : nativeCall(name);
      return `"${name}": lambda _mcm_self, /, *args, **kwargs: ${call}`;
    });
    return [`${w.self} = {${entries.join(', ')}}`];
  },
  op: operator,
  /** Calls a method of any receiver. */
  call: (name, w) => [
    methodHead(w),
    ...(DICT_CHANGERS.has(name) && w.has('instance dicts')
      ? [
          ` if ${w.use('builtin.id')}(self) in ${w.use('instance_dicts.changers')}: return ${w.use('instance_dicts.changers')}[${w.use('builtin.id')}(self)](lambda copy: ${w.self}(copy, *args, **kwargs))`,
        ]
      : []),
    ...classCases(name, '(*args, **kwargs)', w),
    ...cases(w.modules.gaps.methods.get(name), 'self, *args, **kwargs', w),
    ...(w.has(`property ${name}`)
      ? [
          ` if ${w.use('attributes.property_of')}(self, "${name}"): return ${w.use('runtime.spreadable')}(${w.use(`read.${name}`)}(self))(*args, **kwargs)`,
        ]
      : []),
    ...((w.has('method __call__') || w.has('class values')) && w.has(`assigned ${name}`)
      ? [
          ` if (found := ${w.use('builtin.getattr')}(self, "${name}", None)) is not None: return ${w.use('runtime.spreadable')}(found)(*args, **kwargs)`,
        ]
      : []),
    ` return ${nativeCall(name)}`,
  ],
  /** Gives a receiver back, unless it surely lacks the method. For a builtin type, it gives a stand-in that has it. */
  having(name, w) {
    const [type, lacking] = [w.use('builtin.type'), w.modules.typesWithout(name)];
    const owners = [...CPYTHON_METHODS.keys()].filter(
      (each) => NATIVE_TYPES.has(each) && !lacking.includes(each),
    );
    const isQuick = [
      ...owners.map((each) => `${type}(self) is ${w.use(`builtin.${each}`)}`),
      `${w.use('builtin.hasattr')}(self, "${name}")`,
    ];
    return [
      `def ${w.self}(self):`,
      ` if ${isQuick.join(' or ')}: return self`,
      ...(w.has('type values') ? typesWithUnbound(name) : []).map(
        (each) =>
          ` if self is ${w.use(`builtin.${each}`)}: return ${w.use('runtime.holding')}("${name}", ${w.use(`unbound.${each}.${name}`)})`,
      ),
      ` if ${type}(self).__name__ in ${JSON.stringify(lacking)}: self.${name}`,
      ` return ${w.use('runtime.having')}(self, "${name}")`,
    ];
  },
  /** A method that is taken from its builtin type, as `str.upper` is. */
  unbound(path, w) {
    const [type, name] = splitPath(path);
    const problem = `descriptor '${name}' for '${type}' objects doesn't apply to a '{${w.use('builtin.type')}(self).__name__}' object`;
    return [
      methodHead(w),
      ` if not ${w.use('builtin.isinstance')}(self, ${w.use(`builtin.${type}`)}): raise ${w.use('builtin.TypeError')}(f"${problem}")`,
      ` return ${w.use(`call.${name}`)}(self, *args, **kwargs)`,
    ];
  },
  /** Reads an attribute of any receiver. */
  read(name, w) {
    const call = (NATIVE_METHODS.has(name) || w.modules.gaps.methods.has(name)) && w.use(`call.${name}`);
    const found = call
      ? `${w.use('attributes.method_value')}(self, "${name}", ${call}, ${name})`
      : `self.${name}`;
    return [
      `def ${w.self}(self):`,
      ...(w.has(`property ${name}`)
        ? [` if found := ${w.use('attributes.property_of')}(self, "${name}"): return found.read(self)`]
        : []),
      ...classCases(name, '', w),
      ...cases(w.modules.gaps.attributes.get(name), 'self', w),
      // Defined here, the bound method has its name.
      ...(call ? [` def ${name}(*args, **kwargs): return ${call}(self, *args, **kwargs)`] : []),
      ` return ${w.has(`method ${name}`) ? `${w.use('attributes.kept_method')}(self, "${name}", ${found})` : found}`,
    ];
  },
};

const FOLLOWING_FACTS = words('assigned by_name call having holds op read');

/** Whether a unit's code depends on the REPL's facts. */
export const followsFacts = (ref: Ref): boolean => FOLLOWING_FACTS.has(fileOf(ref));

export function generateUnit(file: string, name: string, facts: ReadonlySet<Fact>, modules: Modules): Unit {
  const ref = `${file}.${name}`;
  const uses = new Map<Ref, boolean>();
  const learned: Fact[] = [];
  const writer: Writer = {
    self: globalName(ref),
    facts,
    modules,
    use(other) {
      uses.set(other, !followsFacts(ref));
      return globalName(other);
    },
    has: (fact) => holds(facts, fact),
    learn: (fact) => learned.push(fact),
  };
  const code = WRITERS[file]?.(name, writer).join('\n') ?? '';
  return { code, hash: hashOf(code), isReplaceable: true, uses, facts: learned, position: -1 };
}
