import { NATIVE_BUILTINS } from '../../analyze/native-names.ts';
import { importedPath } from '../../analyze/origin.ts';
import { boundName } from '../../analyze/scopes.ts';
import { remembered } from '../../remembered.ts';
import type { Alias, Node, NodeOf } from '../../syntax/ast.ts';
import type { Rules } from '../../table.ts';
import { hasMember, importedRef, missingMember, refuseListed, valueRef } from '../members.ts';
import type { Rewriter } from '../rewriter.ts';

/** CPython has these, so a script that imports one and never uses it must run. */
const STANDARD_MODULES =
  /^(abc|argparse|array|ast|base64|bisect|calendar|codecs|concurrent|contextlib|copy|csv|decimal|difflib|email|fnmatch|fractions|glob|gzip|hashlib|heapq|hmac|html|http|inspect|io|ipaddress|locale|logging|numbers|pickle|platform|pprint|queue|random|secrets|shlex|shutil|socket|sqlite3|statistics|string|struct|subprocess|tempfile|textwrap|threading|time|types|urllib|uuid|warnings|xml|zipfile|zlib|zoneinfo)\b/;

type Import = NodeOf<'Import' | 'ImportFrom'>;

const unknownModule = (module: string, c: Rewriter): string =>
  `There is no module \`${module}\` here. The functions that you were given are already in scope and need no import. ` +
  `The modules are: ${c.modules.listed().join(', ')}.`;

const namesIn = remembered(
  (nodes: Node[]) => new Set(nodes.flatMap((node) => (node.type === 'Name' ? node.id : []))),
);
const isUnused = (alias: Alias, c: Rewriter): boolean => !namesIn(c.scopes.nodes).has(boundName(alias));

/** Whether a statement is under `if TYPE_CHECKING:`, and so never runs. */
function isForTypeCheckers(node: Node, c: Rewriter): boolean {
  const parent = c.parent(node);
  if (!parent) return false;
  const isGuarded = parent.type === 'If' && c.path(parent.test) === 'typing.TYPE_CHECKING';
  return (isGuarded && node.start < (parent.orelse[0]?.start ?? parent.end)) || isForTypeCheckers(parent, c);
}

function missing(alias: Alias, node: Import, module: string, path: string, c: Rewriter): string {
  if (isForTypeCheckers(node, c)) return 'pass';
  const isModule = c.modules.isModule(module);
  const error = isModule ? 'ImportError' : 'ModuleNotFoundError';
  const isStandard = isModule || STANDARD_MODULES.test(module);
  if (alias.name !== '*' && isStandard && isUnused(alias, c) && !c.isHandled(node, error)) return 'pass';
  for (const listed of [path, module, module.split('.')[0] ?? '']) {
    const refused = refuseListed(listed, node, error, c);
    if (refused) return refused;
  }
  // A script that expects the error may print it.
  const brief = isModule
    ? `cannot import name '${alias.name}' from '${module}'`
    : `No module named '${module}'`;
  const full = () => (isModule ? missingMember(path, c) : unknownModule(module, c));
  return c.unavailable(node, error, c.isHandled(node, error) ? brief : full());
}

/** Undefined where Monty can do the import itself. */
function bind(alias: Alias, node: Import, c: Rewriter): string | undefined {
  const module = node.type === 'Import' ? alias.name : node.module;
  const path = node.type === 'Import' ? module : `${module}.${alias.name}`;
  // This is how code gets at a builtin whose name a global has taken.
  if (module === 'builtins' && (NATIVE_BUILTINS.has(alias.name) || c.gaps.globals.has(alias.name)))
    return `${boundName(alias)} = ${c.use(valueRef(path, c))}`;
  const isModule = c.modules.isModule(module);
  if (alias.name === '*' && isModule)
    c.refuse(node, `\`import *\` is not supported. Name what you need: \`from ${module} import a, b\`.`);
  if (!isModule || !hasMember(path, c)) return missing(alias, node, module, path, c);
  const ref = importedRef(boundName(alias), importedPath(alias, c.scopes), c, alias);
  return ref === `native.${path}` ? undefined : `${boundName(alias)} = ${c.use(ref)}`;
}

function rewriteImport(node: Import, c: Rewriter): string[] | undefined {
  // The prelude's imports only tell the rewrite what its names mean.
  if (c.file || (node.type === 'ImportFrom' && node.module === '__future__')) return ['pass'];
  const bound = node.names.map((alias) => bind(alias, node, c));
  if (bound.every((line) => line === undefined)) return undefined;
  const prefix = node.type === 'Import' ? '' : `from ${node.module} `;
  return node.names.map(
    ({ name, asname }, index) => bound[index] ?? `${prefix}import ${name}${asname ? ` as ${asname}` : ''}`,
  );
}

export const importRules: Rules = { Import: rewriteImport, ImportFrom: rewriteImport };
