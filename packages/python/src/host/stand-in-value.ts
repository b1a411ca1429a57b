type StandIn = (attributes: Record<string, unknown>) => unknown;

/** As `str` writes a Decimal. */
function decimalText({ _parts: parts }: Record<string, unknown>): string | undefined {
  if (!Array.isArray(parts)) return undefined;
  const [sign, digits, exponent] = [parts[0] < 0 ? '-' : '', String(parts[1]), Number(parts[2])];
  if (parts[2] === null) return `${sign}Infinity`;
  const adjusted = digits.length + exponent - 1;
  if (exponent > 0 || adjusted < -6)
    return `${sign}${digits.replace(/^.(?=.)/, '$&.')}E${adjusted < 0 ? '' : '+'}${adjusted}`;
  const padded = digits.padStart(1 - exponent, '0');
  return sign + (exponent ? `${padded.slice(0, exponent)}.${padded.slice(exponent)}` : digits);
}

/** By class name. */
const STAND_INS = new Map<string, StandIn>([
  ['Decimal', decimalText],
  ['ChainMap', ({ maps }) => Object.assign({}, ...(Array.isArray(maps) ? [...maps].reverse() : []))],
]);

/** The JSON form of an instance that leaves the sandbox, or undefined if that is just its attributes. */
export function standInValue<Entry extends [name: unknown, value: unknown]>(
  className: string,
  entries: Entry[],
  toData: (entries: Entry[]) => Record<string, unknown>,
): unknown {
  // An enum's members and a script's exceptions have classes of any name, so they say what they stand for. We read only
  // that, because their other attributes may be circular, as a task's are.
  const stated = entries.filter(([name]) => name === '_mcm_value');
  if (stated.length > 0) return toData(stated)._mcm_value;
  const attributes = toData(entries);
  return STAND_INS.get(className)?.(attributes);
}
