import { type Table, whenCalled } from '../../../table.ts';
import { refsOf } from '../../refs-of.ts';
import base64Ends from './base64_ends.py?raw';
import byteStreams from './byte_streams.py?raw';
import conveniences from './conveniences.py?raw';
import csv from './csv.py?raw';
import csvGuesses from './csv_guesses.py?raw';
import csvRows from './csv_rows.py?raw';
import io from './io.py?raw';
import json from './json.py?raw';
import literals from './literals.py?raw';

export const formatsTable: Table = {
  files: {
    base64_ends: { raw: base64Ends },
    byte_streams: { raw: byteStreams },
    literals: { raw: literals },
    conveniences,
    csv,
    csv_guesses: { raw: csvGuesses },
    csv_rows: { raw: csvRows },
    io: { raw: io },
    json: { raw: json },
  },
  modules: {
    ast: { unlisted: true },
    base64: {
      native:
        'a85decode a85encode b16decode b16encode b32decode b32encode b32hexdecode b32hexencode b64decode b64encode b85decode b85encode decodebytes encodebytes standard_b64decode standard_b64encode urlsafe_b64decode urlsafe_b64encode',
    },
    binascii: {
      native: 'Error a2b_base64 a2b_hex b2a_base64 b2a_hex crc32 hexlify unhexlify',
      unlisted: true,
    },
    csv: { file: 'csv' },
    io: { file: 'io' },
    json: { file: 'json', native: 'JSONDecodeError dumps loads' },
    'json.decoder': { unlisted: true },
  },
  members: {
    'ast.literal_eval': 'literals.literal_eval',
    ...refsOf('b64decode decodebytes urlsafe_b64decode', 'base64_ends.', 'base64.'),
    'base64.standard_b64decode': 'base64_ends.b64decode',
    ...refsOf('BytesIO TextIOWrapper', 'byte_streams.', 'io.'),
    'json.decoder.JSONDecodeError': 'native.json.JSONDecodeError',
    'json.JSONDecodeError': whenCalled('json._make_error'),
  },
  attributes: { 'json.JSONDecodeError': refsOf('colno doc lineno msg pos', 'json._') },
};
