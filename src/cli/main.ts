import { inspect } from 'node:util';
import { CommanderError } from 'commander';
import { withoutAnyKey } from '../engines/endpoint/secrets.ts';
import { InputError, messageOf } from '../core/input-error.ts';
import { program } from './program.ts';
import { warn, withoutControls } from './streams.ts';

const BAD_INPUT = 2;

// A reader that has had enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`Cannot write the output: ${error.message}.`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});

// Node would print it as it is, and its message may quote a server or a file.
process.on('uncaughtException', (error) => {
  process.stderr.write(`${withoutControls(inspect(error))}\n`);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (thrown) {
  process.exitCode = report(thrown);
}

function report(thrown: unknown): number {
  if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
  if (!(thrown instanceof CommanderError || thrown instanceof InputError)) throw thrown;
  const message = thrown instanceof CommanderError ? usageMessage(thrown) : messageOf(thrown);
  // It may quote an argument, and a key is easily put in the wrong one.
  warn(withoutAnyKey(message, process.env.OPENAI_API_KEY?.trim() ?? ''));
  return BAD_INPUT;
}

/** An unknown option comes with its value, which may be a key of any shape. */
function causeOf({ code, message }: CommanderError): string {
  const cause = message.replace(/^error: /, '');
  if (code !== 'commander.unknownOption') return cause;
  const named = cause.replace(/'(--[\w-]*|-.).*'/s, "'$1'");
  return /key|token/i.test(named) ? `${named}. A server's key is read from OPENAI_API_KEY` : named;
}

function usageMessage(error: CommanderError): string {
  const names = program.commands.map((command) => command.name());
  const command = names.find((name) => name === program.args[0]);
  const cause = error.code === 'commander.help' ? `Give a command: ${names.join(', ')}` : causeOf(error);
  const help = command ? `longtrack ${command} --help` : 'longtrack --help';
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.$/, '')}. See "${help}".`;
}
