/** One value for the whole process, although a bundler or a hot reload may load this package several times. */
export function perProcess<T>(name: string, create: () => T): T {
  const globals = globalThis as Record<symbol, T | undefined>;
  const key = Symbol.for(`monty-code-mode@0.1.${name}`);
  globals[key] ??= create();
  return globals[key];
}
