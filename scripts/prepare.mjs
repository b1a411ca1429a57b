// An install from a git URL gets no dist, so it is built here. In the workspace, turbo builds it instead.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm --prefix packages/code-mode run build', { stdio: 'inherit' });
}
