import type { Attribute, Name } from '../../syntax/ast.ts';
import type { Table } from '../../table.ts';
import type { Rewriter } from '../../transform/rewriter.ts';
import { OFF } from '../off.ts';
import { refsOf } from '../refs-of.ts';
import fileObjects from './file_objects.py?raw';
import globbing from './globbing.py?raw';
import osFiles from './os_files.py?raw';
import osPath from './os_path.py?raw';
import paths from './paths.py?raw';

const NEEDS_FILES =
  /^(builtins\.open|glob\.i?glob|os\.(getcwd|listdir|makedirs|mkdir|remove|rename|replace|rmdir|stat|unlink|walk|path\.(exists|get\w+|is(dir|file|link)|realpath)))$/;

/** Refuses, before any tool has run, what is sure to fail. */
function checkAccess(node: Name | Attribute, c: Rewriter): string | undefined {
  const path = c.file || node.ctx !== 'load' ? undefined : c.path(node);
  if (path === undefined) return undefined;
  const needs = /^os\.(getenv|environ)$/.test(path) ? 'env' : NEEDS_FILES.test(path) ? 'files' : undefined;
  if (needs && !c.access[needs]) return c.unavailable(node, 'PermissionError', OFF[needs]);
  const user = c.parent(node);
  const changes =
    (user?.type === 'Subscript' && user.ctx !== 'load') ||
    (user?.type === 'Attribute' && /^(clear|pop|popitem|setdefault|update)$/.test(user.attr));
  if (path === 'os.environ' && changes)
    c.refuse(node, '`os.environ` cannot be changed. Change a copy: `env = dict(os.environ)`.', 'type');
  const call = path === 'builtins.open' ? c.callOf(node) : undefined;
  const mode = call?.args[1] ?? call?.keywords.find(({ arg }) => arg === 'mode')?.value;
  if (mode?.type === 'Constant' && mode.kind === 'str' && mode.value.includes('+'))
    c.refuse(mode, 'Modes with "+" are not supported. Read the file, then open it again with "w".', 'type');
  return undefined;
}

const NO_HOME = 'There is no home directory. Write the path in full.';

export const osTable: Table = {
  files: {
    file_objects: { raw: fileObjects },
    globbing: { raw: globbing },
    os_files: osFiles,
    os_path: { raw: osPath },
    paths,
  },
  modules: {
    glob: { file: 'globbing', unlisted: true },
    os: { file: 'os_files', native: 'altsep curdir environ extsep linesep name pardir sep' },
    'os.path': { file: 'os_path', unlisted: true },
    pathlib: { native: 'Path' },
  },
  members: {
    'builtins.open': 'file_objects.open_file',
    'os.fspath': 'file_objects.fspath',
    'pathlib.Path': 'paths.PosixPath',
    'pathlib.PosixPath': 'paths.PosixPath',
    'pathlib.PurePath': 'paths.PosixPath',
    'pathlib.PurePosixPath': 'paths.PosixPath',
  },
  attributes: { object: refsOf('st_atime st_ctime st_dev st_gid st_ino st_mtime st_uid', 'os_files._') },
  refusals: {
    'os.path.expanduser': NO_HOME,
    'pathlib.Path.home': NO_HOME,
    'os.chdir': 'The working directory is fixed. Write the path in full.',
    'os.scandir': '`os.scandir` is not available. Use `Path(directory).iterdir()`.',
    'os.system': 'There is no shell. Use the functions that you were given.',
    shutil:
      '`shutil` is not available. Copy with `Path(b).write_bytes(Path(a).read_bytes())`, and move with `os.rename`.',
    tempfile: '`tempfile` is not available. Keep the text in an `io.StringIO`.',
  },
  rules: [{ Name: checkAccess, Attribute: checkAccess }],
};
