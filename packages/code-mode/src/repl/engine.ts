import type { Attachment } from '../attachments/find-attachments.ts';
import type { Catalog, CatalogFunction } from '../catalog/catalog.ts';
import type { DeliveredFile, Delivery } from '../deliver/delivery.ts';
import type { Inputs } from '../inputs/read-inputs.ts';
import type { OsAccess } from '../os/os-access.ts';
import type { BridgeRequest } from '../sandbox/monty/index.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { ToolShapes } from '../shapes/tool-shapes.ts';
import type { Skill } from '../skills/read-skills.ts';
import type { Records } from '../store/records.ts';
import type { Limits } from './limits.ts';

/** What all the scripts of one configuration share. */
export interface Engine {
  sandbox: Sandbox;
  limits: Limits;
  typeCheck: boolean;
  preamble: string | undefined;
  os: OsAccess;
  /** Absent if the app has turned shapes off. */
  shapes?: ToolShapes;
  warn(message: string): void;
}

export type InputValidation = { ok: true; value: unknown } | { ok: false; message: string };

/** The functions that one script may call. The engine never runs them. */
export interface Toolbox {
  catalog: Catalog;
  /** Passes the input through the tool's schema, with its defaults and transforms. */
  validate(target: CatalogFunction, input: unknown): InputValidation | Promise<InputValidation>;
  isSequential(toolName: string): boolean;
}

/** What the app gives to one script, and takes from it. */
export interface App {
  /** What the app's option functions get as `context`. */
  context: Record<string, unknown>;
  /** Those of `inputs` that were given for this run alone. */
  runInputs: Inputs;
  inputs(): Promise<Inputs>;
  skills(catalog: Catalog): Promise<Skill[]>;
  attachments(): Attachment[];
  deliver(file: Omit<DeliveredFile, 'context'>): Promise<unknown>;
}

export interface ScriptContext {
  app: App;
  engine: Engine;
  toolbox: Toolbox;
  records: Records;
  abortSignal: AbortSignal | undefined;
  /** To be awaited before the host does, for the script, anything that a second run would repeat. */
  beforeEffect?(): Promise<void>;
  /** Told of each delivered file at once, because an aborted script has no output to list it in. */
  onDelivery?(delivery: Delivery): void;
  /** Sees each of the script's requests before the host answers it. A throw ends the script. */
  beforeRequest?(request: BridgeRequest): void;
  /** The script's REPL is not saved. */
  isThrowaway?: boolean;
}
