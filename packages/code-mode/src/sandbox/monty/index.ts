// All that the engine may import of this folder. Nothing here shows how Monty says or does it.
export {
  type BridgeRequest,
  EXPAND_AND_RETRY,
  FORGET_UNAWAITED,
  runtimeErrorReply,
  type TaskReport,
  type ToolCall,
  typeErrorReply,
  valueReply,
} from './bridge.ts';
export { BridgedSession, type ScriptEvent } from './bridged-session.ts';
export { isAwaitable } from './quirks.ts';
