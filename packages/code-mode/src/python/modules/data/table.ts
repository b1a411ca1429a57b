import type { Table } from '../../table.ts';

export const dataTable: Table = {
  modules: {
    base64: {
      native:
        'a85decode a85encode b16decode b16encode b32decode b32encode b32hexdecode b32hexencode b64decode b64encode b85decode b85encode decodebytes encodebytes standard_b64decode standard_b64encode urlsafe_b64decode urlsafe_b64encode',
    },
    binascii: {
      native: 'Error a2b_base64 a2b_hex b2a_base64 b2a_hex crc32 hexlify unhexlify',
      unlisted: true,
    },
    collections: { native: 'Counter defaultdict deque namedtuple' },
    functools: { native: 'partial reduce' },
    itertools: {
      native:
        'accumulate batched chain compress count cycle dropwhile filterfalse islice pairwise repeat starmap takewhile zip_longest',
    },
    json: { native: 'JSONDecodeError dumps loads' },
    math: {
      native:
        'acos acosh asin asinh atan atan2 atanh cbrt ceil comb copysign cos cosh degrees e erf erfc exp exp2 expm1 fabs factorial floor fmod frexp gamma gcd inf isclose isfinite isinf isnan isqrt lcm ldexp lgamma log log10 log1p log2 modf nan nextafter perm pi pow radians remainder sin sinh sqrt tan tanh tau trunc ulp',
    },
    re: {
      native:
        'A ASCII DOTALL I IGNORECASE M MULTILINE Match NOFLAG Pattern PatternError S compile error escape findall finditer fullmatch match search split sub',
    },
    unicodedata: { native: 'category combining is_normalized lookup name normalize unidata_version' },
  },
};
