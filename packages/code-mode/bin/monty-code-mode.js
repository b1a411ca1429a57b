#!/usr/bin/env node
// Not built, so that a package manager can link it before the build has run.
import { main } from '../dist/server/cli.js';

await main(process.argv.slice(2));
