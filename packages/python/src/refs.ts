import { words } from './words.ts';

/** A top-level name of a prelude file, as `file.name`. */
export type Ref = string;

export const globalName = (ref: Ref): string => `_mcm_${ref.replaceAll('.', '__')}`;

export const fileOf = (ref: Ref): string => ref.slice(0, ref.indexOf('.'));

const GENERATED_FILES = words(
  'assign assigned builtin by_name call constructed having holds module namespace native op read unbound',
);

/** Whether a ref's file is one that the linker writes from the tables. */
export const isGenerated = (file: string): boolean => GENERATED_FILES.has(file);

export function splitPath(path: string): [owner: string, name: string] {
  const dot = path.lastIndexOf('.');
  return [path.slice(0, Math.max(0, dot)), path.slice(dot + 1)];
}

/** Monty's own version of a dotted name. */
export const nativeRef = (path: string): Ref =>
  fileOf(path) === 'builtins' ? `builtin.${splitPath(path)[1]}` : `native.${path}`;

/** The module of a type such as `datetime.date`. A builtin type has none. */
export const moduleOfType = (type: string): string | undefined =>
  type.includes('.') ? fileOf(type) : undefined;

/** 32-bit FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
