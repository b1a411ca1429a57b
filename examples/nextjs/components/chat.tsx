'use client';

import { useChat } from '@ai-sdk/react';
import { lastAssistantMessageIsCompleteWithApprovalResponses } from 'ai';
import type { ReactNode } from 'react';
import { useStickToBottom } from 'use-stick-to-bottom';
import type { ChatMessage } from '@/lib/chat-message';
import styles from './chat.module.css';
import { Composer } from './composer';
import { Message } from './message';
import { Status } from './status';

export function Chat({ modelId }: { modelId: string }): ReactNode {
  const { messages, status, error, sendMessage, stop, addToolApprovalResponse } = useChat<ChatMessage>({
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const { scrollRef, contentRef, scrollToBottom } = useStickToBottom();
  const isBusy = status === 'submitted' || status === 'streaming';
  const last = messages.at(-1);
  const isScripted = modelId === 'scripted';

  function ask(text: string): void {
    void sendMessage({ text });
    void scrollToBottom();
  }

  return (
    <div className={styles.chat}>
      <header className={styles.header}>
        <h1>Order desk</h1>
        <span className={styles.model}>{isScripted ? 'Scripted model' : modelId}</span>
      </header>

      <main ref={scrollRef} className={styles.scroller}>
        <div ref={contentRef} className={styles.messages} role="log" aria-busy={isBusy}>
          {messages.length === 0 && (
            <div className={styles.welcome}>
              <h2>Ask about the plant shop’s orders</h2>
              <p>The model writes Python to call the shop’s tools. You see each call, and approve refunds.</p>
              {isScripted && (
                <p>
                  A scripted model stands in until you set a provider key. Its scripts are fixed, but they
                  really run.
                </p>
              )}
            </div>
          )}
          {messages.map((message) => (
            <Message
              key={message.id}
              message={message}
              isStreaming={isBusy && message === last}
              onDecide={message === last ? addToolApprovalResponse : undefined}
            />
          ))}
          {isBusy && last?.role === 'user' && <Status status="thinking" />}
          {error && (
            <div className={styles.error} role="alert">
              <span>{error.message || 'The request failed.'}</span>
              {/* Unlike regenerate(), this keeps the calls that have already run. */}
              <button type="button" onClick={() => sendMessage()}>
                Try again
              </button>
            </div>
          )}
        </div>
      </main>

      <Composer isBusy={isBusy} onSend={ask} onStop={stop} />
    </div>
  );
}
