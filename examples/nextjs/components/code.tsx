import { Highlight, type PrismTheme } from 'prism-react-renderer';
import type { ReactNode } from 'react';
import styles from './code.module.css';

const THEME: PrismTheme = {
  plain: {},
  styles: [
    { types: ['keyword', 'boolean'], style: { color: 'var(--accent)' } },
    { types: ['string', 'triple-quoted-string'], style: { color: 'var(--good)' } },
    { types: ['number', 'builtin', 'function'], style: { color: 'var(--warn)' } },
    { types: ['comment', 'punctuation', 'operator'], style: { color: 'var(--muted)' } },
  ],
};

/** Tokens become React text nodes, so nothing in the code is ever read as HTML. */
export function Code({ code, language }: { code: string; language: 'python' | 'json' | 'text' }): ReactNode {
  return (
    <Highlight code={code} language={language} theme={THEME}>
      {({ tokens, getTokenProps }) => (
        <pre className={styles.code}>
          {tokens
            .flatMap((line) => [...line.filter(({ empty }) => !empty), { types: ['plain'], content: '\n' }])
            .map((token, index) => (
              <span key={index} {...getTokenProps({ token })} />
            ))}
        </pre>
      )}
    </Highlight>
  );
}

/** Text as it is, short data on one line, and longer data indented. */
export function Value({ value }: { value: unknown }): ReactNode {
  if (typeof value === 'string') return <Code code={value} language="text" />;
  const indented = JSON.stringify(value ?? null, null, 2);
  const oneLine = indented.replace(/,\n */g, ', ').replace(/\n */g, '');
  return <Code code={oneLine.length <= 100 ? oneLine : indented} language="json" />;
}
