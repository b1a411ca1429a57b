export type { SandboxLogEntry, SandboxServerOptions } from './options.ts';
export { type SandboxServer, serveSandbox } from './serve-sandbox.ts';
