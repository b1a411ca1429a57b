import type { Ref, Replacement, Rules, Table } from '../../../table.ts';
import { entriesOf, refsOf } from '../../refs-of.ts';
import difflib from './difflib.py?raw';
import fnmatch from './fnmatch.py?raw';
import html from './html.py?raw';
import htmlNames from './html_names.py?raw';
import pprint from './pprint.py?raw';
import strMethods from './str_methods.py?raw';
import string from './string.py?raw';
import textwrap from './textwrap.py?raw';
import urlParts from './url_parts.py?raw';
import urlQuoting from './url_quoting.py?raw';

const MODULES = Object.entries({ difflib, fnmatch, html, pprint, string, textwrap });

/** A rule, not table entries: these names are common, and only a REPL that parses URLs should pay for them. */
const urlRules: Rules = {
  Attribute({ attr, ctx, value }, c) {
    if (c.file || ctx !== 'load' || !/^(hostname|password|port|username)$/.test(attr)) return undefined;
    if (!c.has('import urllib.parse', 'import urllib') || c.has(`property ${attr}`)) return undefined;
    return c.call(`url_parts._${attr}`, value);
  },
};

/** Without a first argument, or with `None` there, these methods work on white space. */
const onWhiteSpace = (use: Ref, ...byArgumentCount: Ref[]): Replacement => ({
  use,
  when: (c, call) => !c.file && (!call?.args[0] || (c.typeOf(call.args[0]) ?? 'None') === 'None'),
  shortcut: ({ args, keywords }) => (keywords[0] ? undefined : byArgumentCount[args.length]),
});

const withoutArguments = (use: Ref): Replacement => ({
  use,
  when: (c, call) => !c.file && !call?.args[0] && !call?.keywords[0],
  shortcut: () => use,
});

/** For a search from a position, for a text that may be empty. */
const fromPosition = (use: Ref): Replacement => ({
  use,
  judgesSpread: true,
  when(c, call) {
    const [wanted, start] = call?.args ?? [];
    return !c.file && !!start && !call?.keywords[0] && (wanted?.type !== 'Constant' || wanted.value === '');
  },
  shortcut: () => use,
});

export const textTable: Table = {
  files: {
    str_methods: { raw: strMethods },
    ...Object.fromEntries(MODULES.map(([name, raw]) => [name, { raw }])),
    html_names: { raw: htmlNames },
    url_parts: { raw: urlParts },
    url_quoting: { raw: urlQuoting },
  },
  methods: {
    object: { geturl: 'url_parts._geturl' },
    str: {
      ...entriesOf('lstrip rstrip strip', (name) =>
        onWhiteSpace(`str_methods.${name}_chars`, `str_methods.${name}`, `str_methods.${name}_chars`),
      ),
      ...entriesOf(
        'capitalize isalnum isalpha islower isnumeric isspace istitle isupper swapcase title',
        (name) => withoutArguments(`str_methods.${name}`),
      ),
      ...entriesOf('count endswith find index rfind rindex startswith', (name) =>
        fromPosition(`str_methods.${name}`),
      ),
      split: onWhiteSpace('str_methods.split_text', 'str_methods.split', 'str_methods.split_at'),
      rsplit: onWhiteSpace('str_methods.rsplit_text'),
    },
  },
  modules: {
    ...Object.fromEntries(MODULES.map(([file]) => [file, { file }])),
    'urllib.parse': { file: 'url_parts' },
  },
  members: refsOf(
    'parse_qs parse_qsl quote quote_plus unquote unquote_plus urlencode',
    'url_quoting.',
    'urllib.parse.',
  ),
  refusals: {
    'html.parser':
      '`html.parser` is not available. For the text, use `html.unescape(re.sub(r"<[^>]+>", " ", page))`.',
    'urllib.request': 'There is no network. Call one of the functions that you were given.',
  },
  rules: [urlRules],
};
