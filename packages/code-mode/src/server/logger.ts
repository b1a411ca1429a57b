import type { SandboxLogEntry } from './options.ts';

export type Logger = (level: SandboxLogEntry['level'], event: string, details?: object) => void;

export const createLogger =
  (write: (entry: SandboxLogEntry) => void): Logger =>
  (level, event, details) => {
    try {
      write({ time: new Date().toISOString(), level, event, ...details });
    } catch {
      // A broken log must not take scripts down with it.
    }
  };
