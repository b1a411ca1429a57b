export const hostFunctions: Record<
  string,
  (args: unknown[], host: { now(): Date }) => unknown | Promise<unknown>
> = {};
