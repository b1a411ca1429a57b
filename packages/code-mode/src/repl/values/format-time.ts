import type { CalendarDay, TimeOfDay } from '../../sandbox/python-value.ts';

const pad = (value: number, width = 2): string => String(value).padStart(width, '0');
const fraction = (microseconds: number): string => (microseconds === 0 ? '' : `.${pad(microseconds, 6)}`);

export const isoDate = ({ year, month, day }: CalendarDay): string =>
  `${pad(year, 4)}-${pad(month)}-${pad(day)}`;

export function isoTime({ hour, minute, second, microsecond, offsetSeconds }: TimeOfDay): string {
  const time = `${pad(hour)}:${pad(minute)}:${pad(second)}${fraction(microsecond)}`;
  if (offsetSeconds === undefined) return time;
  const [hours, minutes, seconds] = clockParts(Math.abs(offsetSeconds));
  return `${time}${offsetSeconds < 0 ? '-' : '+'}${pad(hours)}:${pad(minutes)}${seconds ? `:${pad(seconds)}` : ''}`;
}

/** As Python's `str` shows a timedelta. */
export function durationText(duration: { days: number; seconds: number; microseconds: number }): string {
  const { days } = duration;
  const [hours, minutes, seconds] = clockParts(duration.seconds);
  const time = `${hours}:${pad(minutes)}:${pad(seconds)}${fraction(duration.microseconds)}`;
  return days === 0 ? time : `${days} day${Math.abs(days) === 1 ? '' : 's'}, ${time}`;
}

const clockParts = (seconds: number): [number, number, number] => [
  Math.floor(seconds / 3600),
  Math.floor(seconds / 60) % 60,
  seconds % 60,
];
