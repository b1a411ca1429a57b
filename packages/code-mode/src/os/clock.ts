import type { PythonValue } from '../sandbox/python-value.ts';
import type { OsRequest } from '../sandbox/sandbox.ts';

/** Answers `date.today()` or `datetime.now(zone)`. Local time is UTC, wherever the host is. */
export function readClock(now: Date, request: OsRequest): PythonValue {
  const zone = request.operation === 'now' ? request.zone : undefined;
  const time = new Date(now.getTime() + (zone?.offsetSeconds ?? 0) * 1000);
  const day = { year: time.getUTCFullYear(), month: time.getUTCMonth() + 1, day: time.getUTCDate() };
  if (request.operation === 'today') return { kind: 'date', ...day };
  return {
    kind: 'datetime',
    ...day,
    hour: time.getUTCHours(),
    minute: time.getUTCMinutes(),
    second: time.getUTCSeconds(),
    microsecond: time.getUTCMilliseconds() * 1000,
    offsetSeconds: zone?.offsetSeconds,
    zoneName: zone?.name,
  };
}
