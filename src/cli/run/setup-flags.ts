import { type Command, Option } from 'commander';
import { KV_CACHES } from '../../engines/sampling.ts';

const option = (flags: string, help: string): Option => new Option(flags, help).helpGroup('The set-up:');

/** `readSetup` checks the range. */
const numeric = (flags: string, help: string): Option =>
  option(flags, help).argParser((text) => (text.trim() === '' ? NaN : Number(text)));

/** Their values make a `TypedSetup`. */
export function withSetupFlags(command: Command): Command {
  return command
    .addOption(option('--label <L>', 'its name in reports; runs that share one are pooled'))
    .addOption(option('--system <TEXT>', 'a system prompt'))
    .addOption(numeric('--temperature <T>', "0 is greedy (default: 0, or for thinking the model's own)"))
    .addOption(numeric('--top-p <P>', 'draw from the likeliest tokens that hold this share'))
    .addOption(numeric('--top-k <K>', 'draw from this many of the likeliest tokens'))
    .addOption(numeric('--presence-penalty <N>', 'lowers the tokens that the reply already holds'))
    .addOption(
      option('--kv-cache <TYPE>', "the precision of a GGUF's KV cache (default: f16)").choices(KV_CACHES),
    )
    .addOption(option('--extra-body <JSON>', "more fields for each of a server's requests"))
    .addOption(option('--quantization <NAME>', "what you know of a server's quantisation, for the record"));
}
