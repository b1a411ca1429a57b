import type { PythonObject, PythonValue } from '../python-value.ts';
import { type BinaryWriter, delimited, fixed64, nested, varint } from './protobuf.ts';
import { VALUE } from './value-fields.ts';

/** Writes a `Value` message as the given field. */
export function writeValue(writer: BinaryWriter, field: number, value: PythonValue): void {
  nested(writer, field);
  if (value === null) nested(writer, VALUE.none).join();
  else if (typeof value === 'string') delimited(writer, VALUE.str).string(value);
  else if (typeof value === 'boolean') varint(writer, VALUE.bool).bool(value);
  else if (typeof value === 'bigint') writeBigInt(writer, value);
  else if (typeof value === 'number') writeNumber(writer, value);
  else if (value instanceof Uint8Array) delimited(writer, VALUE.bytes).bytes(value);
  else if (Array.isArray(value)) writeItems(writer, VALUE.list, value);
  else writeObject(writer, value);
  writer.join();
}

function writeNumber(writer: BinaryWriter, value: number): void {
  if (Number.isSafeInteger(value)) varint(writer, VALUE.int).sint64(value);
  else fixed64(writer, VALUE.float).double(value);
}

function writeBigInt(writer: BinaryWriter, value: bigint): void {
  const digits = (value < 0n ? -value : value).toString(16);
  const pairs = (digits.length % 2 === 0 ? digits : `0${digits}`).match(/../g) ?? [];
  varint(nested(writer, VALUE.bigInt), 1).bool(value < 0n);
  delimited(writer, 2).bytes(Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16)));
  writer.join();
}

function writeItems(writer: BinaryWriter, arm: number, items: PythonValue[]): void {
  nested(writer, arm);
  for (const item of items) writeValue(writer, 1, item);
  writer.join();
}

/** Writes a message whose fields, numbered from 1, are small integers and strings. */
function writeScalars(writer: BinaryWriter, arm: number, fields: (number | string | undefined)[]): void {
  nested(writer, arm);
  fields.forEach((value, index) => {
    if (typeof value === 'number') varint(writer, index + 1).int32(value);
    else if (value !== undefined) delimited(writer, index + 1).string(value);
  });
  writer.join();
}

function writeObject(writer: BinaryWriter, value: PythonObject): void {
  switch (value.kind) {
    case 'tuple':
      writeItems(writer, VALUE.tuple, value.items);
      return;
    case 'dict':
      nested(writer, VALUE.dict);
      for (const [key, item] of value.entries) {
        writeValue(nested(writer, 1), 1, key);
        writeValue(writer, 2, item);
        writer.join();
      }
      writer.join();
      return;
    case 'named-tuple':
      delimited(nested(writer, VALUE.namedTuple), 1).string(value.typeName);
      for (const field of value.fields) delimited(writer, 2).string(field);
      for (const item of value.items) writeValue(writer, 3, item);
      writer.join();
      return;
    case 'date':
      writeScalars(writer, VALUE.date, [value.year, value.month, value.day]);
      return;
    case 'time':
    case 'datetime': {
      const time = [value.hour, value.minute, value.second, value.microsecond, value.offsetSeconds];
      const day = value.kind === 'datetime' ? [value.year, value.month, value.day] : [];
      writeScalars(writer, VALUE[value.kind], [...day, ...time, value.zoneName]);
      return;
    }
    case 'timedelta':
      writeScalars(writer, VALUE.timedelta, [value.days, value.seconds, value.microseconds]);
      return;
    case 'path':
      delimited(writer, VALUE.path).string(value.path);
      return;
    case 'file':
      writeScalars(writer, VALUE.file, [value.path, value.mode]);
      return;
    default:
      throw new TypeError(`A value of kind "${value.kind}" cannot be sent to the sandbox.`);
  }
}
