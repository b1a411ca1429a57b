import type { NextConfig } from 'next';

// monty-code-mode needs nothing here.
const config: NextConfig = {
  output: process.env.STANDALONE ? 'standalone' : undefined,
  // Without these, Next.js writes an AGENTS.md into the checkout and looks online for upgrades.
  agentRules: false,
  experimental: { agentUpgrade: false },
};

export default config;
