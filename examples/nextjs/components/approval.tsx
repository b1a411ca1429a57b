import type { ReactNode } from 'react';
import styles from './approval.module.css';

export type OnDecide = (decision: { id: string; approved: boolean }) => unknown;

interface ApprovalProps {
  id: string;
  question: string;
  onDecide: OnDecide;
  children?: ReactNode;
}

export function Approval({ id, question, onDecide, children }: ApprovalProps): ReactNode {
  return (
    <div className={styles.approval}>
      <div className={styles.request}>
        <strong>{question}</strong>
        {children}
      </div>
      <div className={styles.buttons}>
        <button type="button" onClick={() => onDecide({ id, approved: false })}>
          Deny
        </button>
        <button type="button" className="primary" onClick={() => onDecide({ id, approved: true })}>
          Approve
        </button>
      </div>
    </div>
  );
}
