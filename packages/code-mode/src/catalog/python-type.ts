export type PythonType =
  | { kind: 'plain'; name: 'Any' | 'None' | 'str' | 'int' | 'float' | 'bool' }
  | LiteralType
  | { kind: 'list' | 'dict'; item: PythonType }
  | { kind: 'tuple' | 'union'; members: PythonType[] }
  | RecordType
  | AliasType;

export interface LiteralType {
  kind: 'literal';
  name: string;
  values: readonly unknown[];
}

export interface RecordType {
  kind: 'record';
  /** The class name it would like. The writer makes it unique. */
  name: string;
  note: string;
  fields: Field[];
  /** The type of undeclared keys: `false` if forbidden, undefined if the schema does not say. */
  extra: PythonType | false | undefined;
}

/** A type that contains itself without being a record, such as "any JSON value". */
export interface AliasType {
  kind: 'alias';
  name: string;
  target: PythonType;
}

export interface Field {
  key: string;
  type: PythonType;
  required: boolean;
  note: string;
  default: unknown;
}

export const ANY: PythonType = { kind: 'plain', name: 'Any' };
export const NONE: PythonType = { kind: 'plain', name: 'None' };

export const isPlain = (type: PythonType, name: string): boolean =>
  type.kind === 'plain' && type.name === name;

/** The members of a union, seen through aliases; any other type is its own only member. */
export function alternatives(type: PythonType): PythonType[] {
  const found = new Set([type]);
  for (const member of found) {
    if (member.kind === 'alias') found.add(member.target);
    if (member.kind === 'union') for (const inner of member.members) found.add(inner);
  }
  return [...found].filter(({ kind }) => kind !== 'alias' && kind !== 'union');
}

export const allowsNone = (type: PythonType): boolean =>
  alternatives(type).some((member) => isPlain(member, 'None') || isPlain(member, 'Any'));

export function unionOf(types: PythonType[]): PythonType {
  const flat = [...new Set(types.flatMap((type) => (type.kind === 'union' ? type.members : [type])))];
  if (flat.some((type) => isPlain(type, 'Any'))) return ANY;
  const literals = flat.filter((type) => type.kind === 'literal');
  const values = [...new Set(literals.flatMap((type) => type.values))];
  const members: PythonType[] = flat.filter((type) => type.kind !== 'literal' && !isPlain(type, 'None'));
  if (literals[0]) members.unshift({ ...literals[0], values });
  if (flat.some((type) => isPlain(type, 'None'))) members.push(NONE);
  return members.length > 1 ? { kind: 'union', members } : (members[0] ?? ANY);
}
