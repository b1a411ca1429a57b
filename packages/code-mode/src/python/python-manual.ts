import { listedModules } from './rewrite/modules.ts';
import type { Access } from './state.ts';

/** What the tool description says about the Python that runs. */
export function pythonManual(access: Access): string {
  const modules = listedModules().filter((name) =>
    name === 'pathlib' ? access.files : name !== 'os' || access.env || access.files,
  );
  return [
    `Modules: ${modules.join(', ')}. There are no others, no packages and no network.`,
    'Ordinary Python 3 runs, with classes, generators and `match`.',
    'Built in: dig(value, "a.0.b", default=None), items(response) -> its rows, names(rows), count_by(rows, path) -> Counter, to_json(anything, indent=None).',
    'Not supported: `eval`, `exec`, `import *`, metaclasses, `__getattr__`, subclasses of `dict`, `list` or `str`, complex numbers.',
  ].join('\n');
}
