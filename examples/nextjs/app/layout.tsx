import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './globals.css';

export const metadata: Metadata = {
  title: 'Order desk',
  description: 'A chat whose model calls tools by writing Python.',
};

export const viewport: Viewport = { colorScheme: 'light dark', interactiveWidget: 'resizes-content' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
