import type { Ref } from './refs.ts';
import type { BinaryOperator, Call, Expression, Node, NodeOf, Statement } from './syntax/ast.ts';
import type { Line } from './transform/output-lines.ts';
import type { Rewriter } from './transform/rewriter.ts';

export type { Ref };

/**
 * A ref, used always or only where `when` holds. `when` is asked of calls that show their arguments, and, without
 * `call`, of a builtin that is a `key=` or is mapped. Everywhere else the ref is used, so it must take any arguments
 * that CPython's does. More facts must never make `when` false.
 */
export type Replacement =
  | Ref
  | {
      use: Ref;
      when(c: Rewriter, call: Call | undefined): boolean;
      /** The member is a native class, which `isinstance` still needs. The ref replaces only its calls. */
      constructs?: true;
      /** `when` is also asked of a call with `*args` or `**kwargs`. */
      judgesSpread?: true;
      /** For a method: a function that does this call for a receiver of any type, which spares the dispatch by type. */
      shortcut?(call: Call): Ref | undefined;
    };

/** For a native class whose constructor is replaced, in every call or where `when` holds. */
export const whenCalled = (
  use: Ref,
  when: (c: Rewriter, call: Call) => boolean = () => true,
): Replacement => ({
  use,
  constructs: true,
  when: (c, call) => call === undefined || when(c, call),
});

export const refOf = (replacement: Replacement): Ref =>
  typeof replacement === 'string' ? replacement : replacement.use;

export const isConstructor = (replacement: Replacement | undefined): boolean =>
  typeof replacement === 'object' && replacement.constructs === true;

export interface ModuleEntry {
  /** The prelude file whose public names the module offers. They win over native ones. */
  file?: string;
  /** If Monty has the module: its members there, separated by spaces. */
  native?: string;
  /** Left out of the list that a refused import shows. */
  unlisted?: boolean;
}

export type Operator = BinaryOperator | '<' | '<=' | '>' | '>=';

/** An operator on native types. The script's classes and the prelude's just define `__add__` and the like. */
export interface OperatorCase {
  /** The case applies once a script or the prelude has imported this module. */
  module: string;
  operators: Operator[];
  /** `(operator: str, left, right)`, which returns `NotImplemented` for operands that it does not know. */
  use: Ref;
  /** Ask before Monty, whose answer is wrong. Otherwise it is asked after a `TypeError`, which is far cheaper. */
  first?: boolean;
}

/** A rule returns what to run in place of its node, or undefined to pass. An expression's must need no parentheses. */
export type Rules = {
  [Type in Node['type']]?: (
    node: NodeOf<Type>,
    c: Rewriter,
  ) =>
    | (Type extends Statement['type']
        ? Line[]
        : Type extends Expression['type'] | 'FormattedValue' | 'Comprehension' | 'Keyword'
          ? string
          : never)
    | undefined;
};

/**
 * Names a function that a script's value must pass through because of where it stands, as an argument of `print` for
 * example. Unlike a rule, it leaves the expression itself to the rules. It is not asked about the prelude or a `*value`.
 */
export type Adapter = (node: Expression, parent: Node, c: Rewriter) => Ref | undefined;

/** One group of gaps in Monty, and what closes each. docs/python-layer.md has an example of every field. */
export interface Table {
  /** Prelude sources by name. A `raw` one is not rewritten, so it keeps to what Monty runs. */
  files?: Record<string, string | { raw: string }>;
  modules?: Record<string, ModuleEntry>;
  /** By dotted name: `datetime.datetime.fromtimestamp`, `builtins.round`. */
  members?: Record<string, Replacement>;
  /**
   * By native type (`str`, `datetime.date`, or `object` for all), subtypes first. The function takes the receiver first.
   * A module's types count once that module has been imported.
   */
  methods?: Record<string, Record<string, Replacement>>;
  attributes?: Record<string, Record<string, Ref>>;
  operators?: OperatorCase[];
  /** By dotted name of a module or member: why not, and what to write instead. */
  refusals?: Record<string, string | ((c: Rewriter) => string | undefined)>;
  rules?: Rules[];
  adapters?: Adapter[];
}
