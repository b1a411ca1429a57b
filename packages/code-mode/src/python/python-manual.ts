import type { Access } from './state.ts';

export function pythonManual(_access: Access): string {
  return 'The interpreter runs a subset of Python 3.';
}
