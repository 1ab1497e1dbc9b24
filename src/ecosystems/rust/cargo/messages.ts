import { basename } from 'node:path';
import * as z from 'zod';
import { parseJson } from '../../../model/text.ts';

const Built = z.object({ src_path: z.string(), name: z.string() });
const Message = z.discriminatedUnion('reason', [
  z.object({
    reason: z.literal('compiler-artifact'),
    target: Built,
    profile: z.object({ test: z.boolean() }),
    executable: z.string().nullish(),
  }),
  z.object({
    reason: z.literal('compiler-message'),
    target: Built,
    message: z.object({
      level: z.string(),
      message: z.string(),
      rendered: z.string().nullish(),
      code: z.object({ code: z.string() }).nullish(),
      spans: z.array(z.object({ file_name: z.string(), line_start: z.number(), is_primary: z.boolean() })),
    }),
  }),
  z.object({ reason: z.literal('build-finished'), success: z.boolean() }),
]);

export interface CompileError {
  /** The absolute path of the root of the target that was being compiled. */
  source: string;
  /** As rustc heads it, and as it renders it in full. */
  headline: string;
  rendered: string;
  /** Whether it is a warning that the project made an error. */
  lint: boolean;
  places: [file: string, line: number][];
}

/** A test program that Cargo started. */
interface Program {
  /** The absolute path of its target's root. */
  source: string;
  /** What was written to standard error while it ran. */
  stderr: string;
}

export interface CargoOutput {
  built: boolean;
  errors: CompileError[];
  /** In the order in which they ran. */
  programs: Program[];
  /** How many test programs were built. */
  executables: number;
  /** What was written to standard error from the first doc tests on. */
  docStderr: string;
  /** What the programs wrote to standard output. */
  printed: string;
}

/** Only the messages up to the end of the build are Cargo's. Whatever follows may come from a test. */
export function readCargoOutput(stdout: string, stderr: string): CargoOutput {
  const end = /^\{"reason":"build-finished".*$/m.exec(stdout);
  const cut = end ? end.index + end[0].length : stdout.length;
  const sources = new Map<string, string>();
  const errors: CompileError[] = [];
  let built = false;
  for (const line of stdout.slice(0, cut).split('\n')) {
    const message = Message.safeParse(parseJson(line)).data;
    if (message?.reason === 'build-finished') built = message.success;
    else if (message?.reason === 'compiler-artifact' && message.profile.test && message.executable) {
      sources.set(basename(message.executable), message.target.src_path);
    } else if (message?.reason === 'compiler-message' && message.message.level.startsWith('error')) {
      const { code, message: text, rendered, spans } = message.message;
      if (text.startsWith('aborting due to')) continue;
      errors.push({
        source: message.target.src_path,
        headline: `error${code ? `[${code.code}]` : ''}: ${text}`,
        rendered: rendered ?? text,
        lint: Boolean(code) && !/^E\d+$/.test(code?.code ?? ''),
        places: spans.filter((span) => span.is_primary).map((span) => [span.file_name, span.line_start]),
      });
    }
  }
  const executables = sources.size;
  const [beforeDocs = '', ...docs] = stderr.split(/^ +Doc-tests /m);
  const programs: Program[] = [];
  for (const part of beforeDocs.split(/(?= {5}Running )/)) {
    const name = /^ {5}Running .*?([^/\\(]+?)\)?\r?$/m.exec(part)?.[1] ?? '';
    const source = sources.get(name);
    const last = programs.at(-1);
    if (source !== undefined) programs.push({ source, stderr: part });
    else if (last) last.stderr += part;
    sources.delete(name);
  }
  const printed = stdout.slice(cut).replaceAll('\r\n', '\n');
  return { built, errors, programs, executables, docStderr: docs.join(''), printed };
}
