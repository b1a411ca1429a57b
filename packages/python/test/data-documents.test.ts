import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lacksPython311 } from '../../../test/support/requirements.ts';
import { run } from '../../../test/support/tools.ts';
import { expectSameOnSamples, expectSameValues, textOf } from './data-cases.ts';

const pieces = (text: string) => text.split(/\s*·\s*/);
const oneOf = (text: string) => fc.constantFrom(...pieces(text));
const joined = (part: fc.Arbitrary<string>, separator: string, maxLength: number) =>
  fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(separator));

describe.skipIf(lacksPython311())('tomllib', () => {
  const key = joined(oneOf(`a · a · b · "a" · 'c.d' · 1`), '.', 3);

  test('values', () => {
    const value =
      oneOf(String.raw`1 · -0 · +1_000 · 01 · 1__0 · 0xfF · 0o17 · 0b1_0 · 99999999999999999999 · 1.5 · 1. ·
      1_0.0e-2 · 5E3 · -inf · nan · true · True · "" · "a#\t\u00e9\"" · "\q" · "\ud800" · 'a\b' · """a""b""""" · '''a'''' ·
      "open · 2024-02-29 · 2023-02-29 · 07:32:00.5 · 24:00:00 · 2024-01-02T03:04:05Z · 2024-01-02 03:04:05.1234567-00:30 ·
      2024-01-02t03:04:05 · [] · [[1], [[2]]] · [1,,] · {} · {a.b = 1, a.c = [2]} · {a = 1,} · {a = 1, a = 2}`);
    return expectSameOnSamples(
      'import tomllib',
      { v: value, w: value, s: textOf(['a', ' ', '\n', '\r\n', '\\', '"', "'", 'n', '\x01', 'é']) },
      String.raw`tomllib.loads(f"k = {v} # note")
      tomllib.loads(f"k=[\n{v}, # note\n {w}]\r\nj = {{ i = {v} }}\n", parse_float=str)
      tomllib.loads('k = """' + s + '"""')
      tomllib.loads("k = '''" + s + "'''")
      tomllib.loads('"' + s + '" = 1')`,
      300,
    );
  });

  test('tables', () => {
    const forms = oneOf('[$] · [ $ ] · [[$]] · $ = 1 · $ = 1 · $ = {} · $ = [{}]');
    const line = fc.tuple(forms, key).map(([form, name]) => form.replace('$', name));
    return expectSameOnSamples('import tomllib', { s: joined(line, '\n', 5) }, 'tomllib.loads(s)', 600);
  });
});

test('a TOML error names its line', async () => {
  const { error } = await run('import tomllib\ntomllib.loads("a = 1\\n\\nb = ?\\nc = 2\\n")');
  expect(error.message).toContain('Invalid value (at line 3)');
});

describe.skipIf(lacksPython311())('xml.etree.ElementTree', () => {
  const setup = `import xml.etree.ElementTree as ET
def shape(e): return (e.tag, e.attrib, e.text, e.tail, [shape(child) for child in e])
root = ET.fromstring('<r xmlns:p="u" n="0"><a n="1" k="x">t<b n="2">t</b><b n="3" k="y"/></a><a n="4"><a n="5"><b n="6">s</b></a></a><p:b n="7" p:k="x"/></r>')`;

  test('parses', () => {
    const content =
      oneOf(`t · é · &amp; · &#233;&#x41; · &no; · & · > · <a/> · <a>x\r\n y</a> · <a> · </a> · <!-- <a> --> ·
      <![CDATA[<&]]> · <?pi a?> · <b k='1&gt;\n>' j = "'"/> · <b k=1/> · <b k="1" k="2"/> · <p:a p:k="1" xml:lang="en"/> ·
      <q:a/> · <c xmlns="d"><e k="1"/><f xmlns=""/></c >`);
    const before = fc.constantFrom(
      '',
      '',
      '<?xml version="1.0" encoding="UTF-8"?>\n',
      '\ufeff',
      '<!DOCTYPE r>',
    );
    return expectSameOnSamples(
      setup,
      { before, s: joined(content, '', 4) },
      String.raw`shape(ET.fromstring(f'{before}<r xmlns:p="u">{s}</r>\n'))
      list(ET.XML(f'{before}<r xmlns:p="u">{s}</r>'.encode()).itertext())
      shape(ET.fromstring(before + s))`,
      400,
    );
  });

  test('finds', () => {
    const name = oneOf('a · a · b · * · . · .. · {u}b · p:b · {*}b · {u}* · {}* · {}a · q:b');
    const condition = oneOf(
      "[@k] · [@k='x'] · [@k!=\"x\"] · [@p:k] · [b] · [b='t'] · [b!='t'] · [.='s'] · [1] · [2] · [last()] · [last()-1]",
    );
    const step = fc
      .tuple(oneOf('/ · / · //'), name, fc.oneof(fc.constant(''), condition))
      .map((parts) => parts.join(''));
    return expectSameOnSamples(
      setup,
      { path: joined(step, '', 3) },
      `[e.get("n") for e in root.findall("." + path, {"p": "u"})]
      root.findtext(path.lstrip("/"), "none", {"p": "u"})
      [e.get("n") for e in root.iterfind("." + path, {"": "u", "p": "u"})]`,
      400,
    );
  });

  test('is a sequence of children, under any form of import', () =>
    expectSameValues(
      `${setup}\nimport io, xml.etree.ElementTree\nfrom xml.etree import ElementTree\nfrom xml.etree.ElementTree import fromstring`,
      `len(root), root[0][-1].items(), root[0].keys(), [e.tag for e in root[1:]], bool(root[2]), root.find("z")
      [e.get("n") for e in root.iter("b")], next(root.iter()).tag, isinstance(root, ET.Element), root[0] in list(root)
      ElementTree.parse(io.StringIO("<a><b>1</b></a>")).findtext("b"), ET.parse(io.StringIO("<a/>")).getroot().tag
      fromstring("<a/>").tag, xml.etree.ElementTree.fromstring("<b/>").tag, issubclass(ET.ParseError, SyntaxError)
      root.findall("/a")
      root.findall("a[0]")
      ET.fromstring(' <?xml version="1.0"?><a/>')`,
    ));
});
