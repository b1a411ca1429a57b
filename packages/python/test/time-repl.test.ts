import { describe, expect, it } from 'vitest';
import { evaluate, newRepl, run } from '../../../test/support/tools.ts';

const IMPORTS = `import time
from datetime import date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError
`;
const os = { clock: () => new Date('2025-03-30T23:30:00.250Z') };
const OFF = { os: { clock: false } };
const value = (code: string, options = {}) => evaluate(IMPORTS + code, {}, options);
const failure = async (code: string, options = {}) => {
  const output = await run(`${IMPORTS}print("ran")\n${code}`, {}, options);
  return { ...(output.status === 'error' ? output.error : {}), stdout: output.stdout };
};

describe('the clock', () => {
  it('gives the time of the os option, with UTC as the local zone', async () => {
    const code = `[datetime.now(), datetime.utcnow(), date.today(), datetime.now(timezone.utc),
      datetime.now(tz=ZoneInfo("Europe/Oslo")), time.time(), time.time_ns() // 10**6, time.strftime("%F %T")]`;
    expect(await value(code, { os })).toEqual([
      '2025-03-30T23:30:00.250000',
      '2025-03-30T23:30:00.250000',
      '2025-03-30',
      '2025-03-30T23:30:00.250000+00:00',
      '2025-03-31T01:30:00.250000+02:00',
      1743377400.25,
      1743377400250,
      '2025-03-30 23:30:00',
    ]);
  });

  it('can be read from a key function', async () => {
    const code = 'min([date(2020, 1, 1), date(2025, 4, 1)], key=lambda day: abs(day - date.today()))';
    expect(await value(code, { os })).toBe('2025-04-01');
  });

  it.each([
    'datetime.now()',
    'date.today()',
    'time.time()',
    'time.monotonic()',
    'time.gmtime()',
    'time.strftime("%Y")',
  ])('refuses %s before anything runs when it is off', async (code) => {
    expect(await failure(code, OFF)).toMatchObject({
      kind: 'type',
      message: expect.stringMatching(/clock is off/),
      stdout: '',
    });
  });

  it.each(['time.gmtime(None)', '(lambda module: module.monotonic())(time)'])(
    'stays off for %s',
    async (code) => {
      expect((await failure(code, OFF)).message).toMatch(/clock is off/);
    },
  );
});

describe('time.sleep', () => {
  it('waits, and monotonic moves even if the clock is fixed', async () => {
    const code = 'def wait(): time.sleep(0.25)\nstart = time.monotonic()\nwait()\ntime.monotonic() - start';
    expect(await value(code, { os })).toBeGreaterThan(0.24);
  });

  it('needs no clock, and is not CPU time', async () => {
    expect(await value('time.sleep(1.2)\n1', { ...OFF, limits: { cpuMs: 1000 } })).toBe(1);
  });

  it('ends at wallMs, or on an abort', async () => {
    expect((await failure('time.sleep(3600)', { limits: { wallMs: 1000 } })).message).toMatch(/wallMs/);
    const abortSignal = AbortSignal.timeout(300);
    await expect(newRepl().run('import time\ntime.sleep(3600)', { abortSignal })).rejects.toThrow();
  });
});

describe('zones', () => {
  it('leave the sandbox as ISO text', async () => {
    const code = `import json
x = datetime(2024, 7, 1, 9, tzinfo=ZoneInfo("America/New_York"))
[x, {x: x.tzinfo}, json.loads(to_json(x)), json.dumps(x, default=str)]`;
    const iso = '2024-07-01T09:00:00-04:00';
    expect(await value(code)).toEqual([
      iso,
      { [iso]: 'America/New_York' },
      iso,
      '"2024-07-01 09:00:00-04:00"',
    ]);
  });

  it('ask the host once for all rows, also in a key function or a map', async () => {
    const code = `local = lambda n: datetime.fromtimestamp(1.7e9 + n * 9999, ZoneInfo("Asia/Tokyo"))
[max(range(500), key=local), len(set(map(local, range(500))))]`;
    expect(await value(code, { limits: { maxHostRequests: 2 } })).toEqual([499, 500]);
  });

  it('work in a function from before the import', async () => {
    const repl = newRepl();
    await repl.run(
      'from datetime import datetime, timedelta\ndef tomorrow(x):\n  return isinstance(x, datetime) and x + timedelta(1)',
    );
    const output = await repl.run(
      `${IMPORTS}tomorrow(datetime(2024, 3, 30, 12, tzinfo=ZoneInfo("Europe/Oslo")))`,
    );
    expect(output).toMatchObject({ result: '2024-03-31T12:00:00+02:00' });
  });

  it('raise a KeyError for an unknown key', async () => {
    const code =
      'try:\n  ZoneInfo("europe/oslo")\nexcept KeyError as error:\n  found = isinstance(error, ZoneInfoNotFoundError)\nfound';
    expect(await value(code)).toBe(true);
  });
});

it.each([
  ['import pytz\npytz.utc', /ZoneInfo/, ''],
  ['from dateutil.parser import parse\nparse("x")', /fromisoformat/, ''],
  ['import zoneinfo\nzoneinfo.available_timezones()', /ZoneInfoNotFoundError/, ''],
  ['class Mine(tzinfo): pass', /timezone\(offset, name\)/, ''],
  ['from datetime import time as at\nat(9, tzinfo=ZoneInfo("UTC"))', /datetime\.combine/, 'ran\n'],
  ['datetime(1800, 1, 1, tzinfo=ZoneInfo("Europe/Oslo")).tzname()', /use %z/, 'ran\n'],
  ['datetime.min.strftime("%3f")', /no width/, 'ran\n'],
  ['datetime.min < datetime.max.replace(tzinfo=timezone.utc)', /has a zone and the other has none/, 'ran\n'],
  [
    'datetime.max - datetime(2024, 1, 1, tzinfo=ZoneInfo("UTC"))',
    /has a zone and the other has none/,
    'ran\n',
  ],
])('says what to write instead of %s', async (code, advice, stdout) => {
  expect(await failure(code)).toMatchObject({ message: expect.stringMatching(advice), stdout });
});
