import type { Durations } from '@/lib/chat-message';
import type { OnDecide } from './approval';

/** What a script needs to know of the message that it is in. */
export interface Turn {
  isStreaming: boolean;
  onDecide?: OnDecide;
  durationsMs?: Durations;
}

/** History keeps its last status after Stop, or after a new question passes over an approval. */
export function currentStatus<STATUS extends string>(status: STATUS, turn: Turn): STATUS | 'stopped' {
  if (status === 'approval-requested') return turn.onDecide ? status : 'stopped';
  return (status === 'writing' || status === 'running') && !turn.isStreaming ? 'stopped' : status;
}
