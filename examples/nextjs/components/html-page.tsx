import type { ReactNode } from 'react';
import type { ChatMessage } from '@/lib/chat-message';
import styles from './card.module.css';
import { Status } from './status';
import { currentStatus, type Turn } from './turn';

type PagePart = Extract<ChatMessage['parts'][number], { type: 'tool-render_html' }>;

export function HtmlPage({ part, turn }: { part: PagePart; turn: Turn }): ReactNode {
  const { output, errorText } = part;
  const status = output ? 'done' : errorText ? 'error' : 'writing';
  return (
    <section className={styles.card} aria-label="Page">
      <div className={styles.header}>
        <strong>{output?.title ?? 'Page'}</strong>
        <Status status={currentStatus(status, turn)} />
      </div>
      {/* Never add allow-same-origin: the model's page could then reach into this one. */}
      {output && (
        <iframe className={styles.page} sandbox="allow-scripts" srcDoc={output.html} title={output.title} />
      )}
      {errorText && <pre className={styles.error}>{errorText}</pre>}
    </section>
  );
}
