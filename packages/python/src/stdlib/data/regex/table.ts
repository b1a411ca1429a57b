import type { Call, Expression } from '../../../syntax/ast.ts';
import type { Replacement, Table } from '../../../table.ts';
import type { Rewriter } from '../../../transform/rewriter.ts';
import re from './re.py?raw';
import reMatch from './re_match.py?raw';
import reSyntax from './re_syntax.py?raw';

/** Syntax that Monty's engine reads otherwise than CPython's: see `re_syntax.py`. */
const DIFFERENT = /\$|\\[^dDnrt.()[\]*+?|^/-]|\[[^\]]*\[|\[\^?\]|&&|--|~~|\(\?[^:P]|\{[^\d]|\)[*+{]/;
/** Its first atom must be there, so that it never matches nothing. */
const SOLID_START = /^\^?(\((\?:)?)*(\\.|\[(\\.|[^\]\\])+\]|[^\\[(^)?])(?![*?]|\{0)/;
const OPTIONAL_PART = /\||\)([*?]|\{0)/;

const textOf = (node: Expression | undefined): string | undefined =>
  node?.type === 'Constant' && node.kind === 'str' && !node.value.includes('\\N') ? node.value : undefined;

/** Not IGNORECASE: Monty folds the Turkish I otherwise than CPython. */
const NATIVE_FLAGS = new Set(['re.M', 're.MULTILINE', 're.S', 're.DOTALL']);

const isNativeFlag = (node: Expression, c: Rewriter): boolean =>
  node.type === 'BinOp'
    ? isNativeFlag(node.left, c) && isNativeFlag(node.right, c)
    : NATIVE_FLAGS.has(c.path(node) ?? '');

/** Monty's own function stays where the source shows that it is right. `flagsAt` is the position of `flags`. */
function unlessPlain(
  name: string,
  flagsAt: number,
  isPlain: (pattern: string, call: Call) => boolean = () => true,
): [string, Replacement] {
  const when = (c: Rewriter, call: Call | undefined) => {
    const pattern = textOf(call?.args[0]);
    if (!call || pattern === undefined || pattern.length > 500 || DIFFERENT.test(pattern)) return true;
    if (call.args.some(({ type }) => type === 'Starred') || call.keywords.some(({ arg }) => !arg))
      return true;
    const flags = call.args[flagsAt] ?? call.keywords.find(({ arg }) => arg === 'flags')?.value;
    return (flags !== undefined && !isNativeFlag(flags, c)) || !isPlain(pattern, call);
  };
  return [`re.${name}`, { use: `re.${name}`, when }];
}

const isSolid = (pattern: string): boolean => SOLID_START.test(pattern) && !OPTIONAL_PART.test(pattern);

/** Monty's own takes a group's number, but not its name. */
const byName = (name: string): Replacement => ({
  use: `re_match.${name}`,
  when: (c, call) => !call || call.args.some((arg) => c.typeOf(arg) !== 'int'),
});

export const regexTable: Table = {
  files: { re: { raw: re }, re_match: { raw: reMatch }, re_syntax: { raw: reSyntax } },
  modules: {
    re: {
      file: 're',
      native:
        'A ASCII DOTALL I IGNORECASE M MULTILINE Match NOFLAG PatternError S error escape findall fullmatch match search split sub',
    },
  },
  members: Object.fromEntries([
    unlessPlain('search', 2),
    unlessPlain('match', 2),
    unlessPlain('fullmatch', 2),
    unlessPlain('findall', 2, isSolid),
    unlessPlain('split', 3, (pattern) => isSolid(pattern) && !pattern.includes('(')),
    unlessPlain(
      'sub',
      4,
      (pattern, { args }) => isSolid(pattern) && textOf(args[1])?.includes('\\') === false,
    ),
  ]),
  methods: {
    're.Match': {
      start: byName('start'),
      end: byName('end'),
      span: byName('span'),
      groups: {
        use: 're_match.groups',
        when: (_, call) => !call || call.args.length + call.keywords.length > 0,
      },
      expand: 're_match.expand',
    },
  },
  attributes: { object: { lastindex: 're_match.last_index_of', lastgroup: 're_match.last_group_of' } },
  rules: [
    {
      /** With `pos`, a pattern's methods give a match of our own class. */
      Call({ func, args, keywords }, c) {
        const searches = func.type === 'Attribute' && /^(search|(full)?match|finditer)$/.test(func.attr);
        if (searches && args.length + keywords.length > 1 && c.has('import re') && !c.file && !c.path(func))
          c.learn('method __getitem__');
        return undefined;
      },
    },
  ],
};
