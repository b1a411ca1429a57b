export function standInValue(_className: string, _attributes: Record<string, unknown>): unknown {
  return undefined;
}
