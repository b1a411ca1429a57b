import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Chat } from '@/components/chat';
import { chooseModel } from '@/lib/choose-model';

export default async function Page(): Promise<ReactNode> {
  // The keys are read when the app runs, not when it is built.
  await connection();
  return <Chat modelId={chooseModel().modelId} />;
}
