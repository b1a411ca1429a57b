import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useState } from 'react';
import styles from './composer.module.css';

const SUGGESTIONS = [
  'Which orders are late?',
  'Refund shipping on the worst two',
  'Chart the delays',
  'Return label for 1039',
];

interface ComposerProps {
  isBusy: boolean;
  onSend: (text: string) => void;
  onStop: () => void;
}

export function Composer({ isBusy, onSend, onStop }: ComposerProps): ReactNode {
  const [text, setText] = useState('');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (isBusy || !text.trim()) return;
    onSend(text);
    setText('');
  }

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <footer className={styles.composer}>
      <div className={styles.suggestions}>
        {SUGGESTIONS.map((suggestion) => (
          <button key={suggestion} type="button" disabled={isBusy} onClick={() => onSend(suggestion)}>
            {suggestion}
          </button>
        ))}
      </div>
      <form className={styles.form} onSubmit={submit}>
        <textarea
          aria-label="Message"
          placeholder="Ask about an order…"
          rows={1}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={submitOnEnter}
        />
        {isBusy ? (
          <button key="stop" type="button" onClick={onStop}>
            Stop
          </button>
        ) : (
          <button key="send" type="submit" className="primary" disabled={!text.trim()}>
            Send
          </button>
        )}
      </form>
    </footer>
  );
}
