// Linux only: these read /proc.
import { readdirSync, readFileSync } from 'node:fs';

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export const isAlive = (pid: number): boolean => /State:\s+[^ZX\s]/.test(readProc(`${pid}/status`));

export const childrenOf = (parent: number): number[] =>
  readdirSync('/proc')
    .filter((entry) => /^\d+$/.test(entry) && readProc(`${entry}/status`).includes(`\nPPid:\t${parent}\n`))
    .map(Number)
    .filter(isAlive);

export const workersOf = (parent: number): number[] =>
  childrenOf(parent).filter((pid) => readProc(`${pid}/comm`) === 'monty\n');

/** Resident memory of a process and its descendants in MiB: `VmRSS` is now, `VmHWM` each one's peak. */
export function residentMiB(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const ownKiB = Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0);
  return childrenOf(pid).reduce((total, child) => total + residentMiB(child, field), ownKiB / 1024);
}
